import { Alert, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { siteQuery } from '../providers/site';
import { useWording } from '../providers/wording';

/** Says when the console is running on the settings that it cached. */
export function SettingsNotice(): ReactNode {
  const { t } = useWording();
  const { isError, refetch } = useQuery({ ...siteQuery, refetchOnMount: false });
  if (!isError) return null;
  return (
    <Alert
      severity="warning"
      sx={{ mb: 3, alignItems: 'center' }}
      action={
        <Button color="inherit" onClick={() => void refetch()} sx={{ whiteSpace: 'nowrap' }}>
          {t('action.retry')}
        </Button>
      }
    >
      {t('state.settingsStale')}
    </Alert>
  );
}
