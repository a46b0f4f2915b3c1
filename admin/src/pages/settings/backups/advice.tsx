import type { Backups } from '@hangil/shared/backups/contract';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../../components/panel';
import { useWording } from '../../../providers/wording';

export function Advice({ secretSource }: Backups): ReactNode {
  const { t } = useWording();
  return (
    <>
      <Panel title={t('settings.backups.secret')} hint={t('settings.backups.secretWhy')}>
        <Typography>
          {t(`settings.backups.${secretSource === 'file' ? 'secretInFile' : 'secretInVariable'}`)}{' '}
          {t('settings.backups.secretHow')}
        </Typography>
      </Panel>
      <Panel title={t('settings.backups.restore')} hint={t('settings.backups.restoreHow')}>
        <Box component="code" sx={{ p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
          npm run restore -- FILE
        </Box>
      </Panel>
    </>
  );
}
