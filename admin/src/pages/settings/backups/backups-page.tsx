import BackupOutlined from '@mui/icons-material/BackupOutlined';
import { Button, Stack } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useListOf } from '../../../generator/places';
import { api } from '../../../providers/connection';
import { useToast } from '../../../providers/toast';
import { useWording } from '../../../providers/wording';
import { Advice } from './advice';
import { ArchivesPanel } from './archives-panel';
import { BackupState } from './backup-state';

export function BackupsPage(): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const query = useQuery({
    queryKey: ['settings', 'backups'],
    queryFn: () => api('GET /admin/backups'),
    refetchInterval: ({ state }) => (state.data?.lastRun?.status === 'running' ? 1000 : 20_000),
  });
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('POST /admin/backups'),
    onError: toast.failed,
    onSettled: () => query.refetch(),
  });
  return (
    <Page
      title={t('settings.backups.title')}
      intro={t('settings.backups.intro')}
      back={useListOf('settings')}
      actions={
        // Not `disabled`, which would drop the keyboard's focus.
        <Button
          variant="contained"
          startIcon={<BackupOutlined />}
          onClick={() => isPending || mutate()}
        >
          {t('settings.backups.make')}
        </Button>
      }
    >
      <Loaded query={query}>
        {(backups) => (
          <Stack spacing={2}>
            <BackupState {...backups} />
            <ArchivesPanel {...backups} />
            <Advice {...backups} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
