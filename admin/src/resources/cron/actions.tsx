import PlayArrowRounded from '@mui/icons-material/PlayArrowRounded';
import { Button, IconButton, Switch, Tooltip } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../providers/connection';
import { dataProvider } from '../../providers/data-provider';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import type { Entry } from './labels';
import { refreshJobs } from './refresh';

export function EnabledSwitch({ record }: { record: Entry }): ReactNode {
  const { t, common } = useWording();
  const toast = useToast();
  const [id, name] = [record.id, common.jobs[record.job]];
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (enabled: boolean) =>
      dataProvider.update('cron', { id, data: { enabled }, previousData: { id } }),
    onSuccess: (_, enabled) =>
      toast.done(t(enabled ? 'cron.turnedOn' : 'cron.turnedOff', { name })),
    onError: toast.failed,
    onSettled: refreshJobs,
  });
  return (
    <Switch
      checked={isPending ? variables : record.enabled}
      // Not `disabled`, which would drop the keyboard's focus.
      onChange={(_, enabled) => isPending || mutate(enabled)}
      slotProps={{ input: { role: 'switch', 'aria-label': `${t('fields.enabled')}: ${name}` } }}
    />
  );
}

export function RunButton({ record, prominent }: { record: Entry; prominent?: true }): ReactNode {
  const { t, common } = useWording();
  const toast = useToast();
  const name = common.jobs[record.job];
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('POST /admin/cron/{id}/run', { params: { id: record.id } }),
    onSuccess: () => toast.done(t('cron.started', { name })),
    onError: toast.failed,
    onSettled: refreshJobs,
  });
  function run(): void {
    if (!isPending) mutate();
  }
  return prominent ? (
    <Button variant="contained" startIcon={<PlayArrowRounded />} onClick={run}>
      {t('cron.runNow')}
    </Button>
  ) : (
    <Tooltip title={t('cron.runNow')} disableInteractive>
      <IconButton aria-label={`${t('cron.runNow')}: ${name}`} onClick={run}>
        <PlayArrowRounded />
      </IconButton>
    </Tooltip>
  );
}
