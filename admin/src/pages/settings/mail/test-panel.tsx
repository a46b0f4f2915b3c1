import { refusedFields } from '@hangil/shared/http/request-error';
import { Alert, Box, Button, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import { useFormState } from 'react-hook-form';
import { Panel } from '../../../components/panel';
import { api } from '../../../providers/connection';
import { queryClient } from '../../../providers/query-client';
import { useUser } from '../../../providers/session';
import { useWording } from '../../../providers/wording';
import { mailQuery } from '../queries';
import { MailState } from './mail-state';

export function TestMailPanel(): ReactNode {
  const { t } = useWording();
  const [to, setTo] = useState(useUser().email);
  const unsaved = Object.keys(useFormState().dirtyFields).length > 0;
  const { mutate, reset, data, error, isPending } = useMutation({
    mutationFn: () => api('POST /system-settings/test-mail', { body: { to } }),
    onSettled: () => queryClient.invalidateQueries(mailQuery),
  });
  useEffect(() => {
    // The answer was about the settings as they were.
    if (unsaved) reset();
  }, [unsaved, reset]);

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!unsaved && !isPending) mutate();
  }

  const marked = refusedFields(error).to;
  return (
    <Panel title={t('settings.mail.test')}>
      <div>
        <MailState />
      </div>
      <TextField
        type="email"
        label={t('settings.mail.to')}
        value={to}
        onChange={({ target }) => setTo(target.value)}
        onKeyDown={sendOnEnter}
        error={Boolean(error)}
        helperText={unsaved ? t('settings.mail.saveFirst') : (marked ?? error?.message)}
      />
      <Button variant="outlined" disabled={unsaved} loading={isPending} onClick={() => mutate()}>
        {t('settings.mail.send')}
      </Button>
      {data && (
        <Alert severity={data.outcome === 'sent' ? 'success' : 'error'} icon={false}>
          {t(`settings.mail.outcomes.${data.outcome}`)}
          {data.reply && (
            <Box sx={{ mt: 1, overflowWrap: 'anywhere' }}>
              {t('settings.mail.reply')} <samp>{data.reply}</samp>
            </Box>
          )}
        </Alert>
      )}
    </Panel>
  );
}
