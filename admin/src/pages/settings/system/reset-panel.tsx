import { refusedFields } from '@hangil/shared/http/request-error';
import {
  Alert,
  Button,
  Checkbox,
  Dialog,
  FormControlLabel,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { ConfirmDialog } from '../../../components/confirm-dialog';
import { Panel } from '../../../components/panel';
import { api } from '../../../providers/connection';
import { useUser } from '../../../providers/session';
import { useWording } from '../../../providers/wording';
import { systemQuery } from '../queries';

interface ResetDialogProps {
  onDone: (backup: string) => void;
  onClose: () => void;
}

function ResetDialog({ onDone, onClose }: ResetDialogProps): ReactNode {
  const { t } = useWording();
  const [password, setPassword] = useState('');
  const [runSeeder, setRunSeeder] = useState(true);
  const { mutate, error, isPending } = useMutation({
    mutationFn: () =>
      api('POST /system-settings/reset-database', { body: { password, runSeeder } }),
    onSuccess: ({ backup }) => onDone(backup),
  });
  const marked = refusedFields(error).password;
  return (
    <ConfirmDialog
      title={t('settings.reset.ask')}
      text={t('settings.reset.warning')}
      action={t('settings.reset.confirm')}
      busy={isPending}
      disabled={!password}
      onConfirm={() => mutate()}
      onClose={() => !isPending && onClose()}
    >
      <FormControlLabel
        label={t('settings.reset.seed')}
        control={<Checkbox checked={runSeeder} onChange={(_, on) => setRunSeeder(on)} />}
      />
      <TextField
        type="password"
        autoComplete="off"
        label={t('settings.reset.password')}
        value={password}
        onChange={({ target }) => setPassword(target.value)}
        error={Boolean(error)}
        helperText={marked ?? error?.message}
      />
    </ConfirmDialog>
  );
}

/** Every way out loads the console afresh, since all that it holds is of the old school. */
function ResetDone({ backup }: { backup: string }): ReactNode {
  const { t } = useWording();
  const id = useId();
  const reload = (): void => location.reload();
  return (
    <Dialog open onClose={reload} aria-labelledby={id}>
      <Stack spacing={2} sx={{ p: 3, overflowWrap: 'anywhere' }}>
        <Typography id={id} variant="h2">
          {t('settings.reset.done')}
        </Typography>
        <Typography color="textSecondary">{t('settings.reset.backup', { backup })}</Typography>
        <Button variant="contained" onClick={reload}>
          {t('action.close')}
        </Button>
      </Stack>
    </Dialog>
  );
}

export function ResetPanel(): ReactNode {
  const { t } = useWording();
  const isOwner = useUser().role === 'superAdmin';
  const allowed = useQuery(systemQuery).data?.database_reset_allowed;
  const [asking, setAsking] = useState(false);
  const [backup, setBackup] = useState<string>();

  function finish(name: string): void {
    setAsking(false);
    setBackup(name);
  }

  return (
    <Panel title={t('settings.reset.title')} hint={t('settings.reset.warning')}>
      {!isOwner && <Alert severity="info">{t('settings.reset.ownerOnly')}</Alert>}
      {allowed === 'false' && (
        <Alert severity="info" sx={{ overflowWrap: 'anywhere' }}>
          {t('settings.reset.off')}
        </Alert>
      )}
      <Button
        variant="outlined"
        color="error"
        disabled={!isOwner || allowed !== 'true'}
        onClick={() => setAsking(true)}
        sx={{ alignSelf: 'flex-start' }}
      >
        {t('settings.reset.open')}
      </Button>
      {backup && <ResetDone backup={backup} />}
      {asking && <ResetDialog onDone={finish} onClose={() => setAsking(false)} />}
    </Panel>
  );
}
