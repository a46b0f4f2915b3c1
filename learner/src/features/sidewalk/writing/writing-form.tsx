import { Box, Button } from '@mui/material';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Callout } from '../../../components/callout';
import { ConfirmDialog } from '../../../components/confirm-dialog';
import { useDisplayName } from '../../../components/member/use-display-name';
import { useAuth } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { stack } from '../layout';
import { useLogin } from '../use-login';
import type { DraftForm } from './use-draft-form';

interface Props<Values extends FieldValues> {
  form: DraftForm<Values>;
  action: string;
  /** Something else must finish first. */
  busy?: boolean;
  /** The comment to come back to after logging in. */
  commentId?: string;
  onCancel?: () => void;
  children: ReactNode;
}

/** Anyone can type. Sending takes a login, then a display name. */
export function WritingForm<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { form, action, busy, commentId, onCancel, children } = props;
  const t = useNamespace('sidewalk');
  const { user } = useAuth();
  const asMember = useLogin(commentId);
  const { withName, nameDialog } = useDisplayName();
  const [discarding, setDiscarding] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const send = (): void => void form.onSubmit(event);
    // A form with a mistake goes straight on to be marked, and no name is asked for yet.
    asMember(() => void form.fields.trigger().then((sound) => (sound ? withName(send) : send())));
  }
  function discard(): void {
    form.discard();
    onCancel?.();
  }

  return (
    <>
      <Box component="form" noValidate onSubmit={submit} sx={stack}>
        {children}
        {form.problem && <Callout tone="error">{form.problem}</Callout>}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1 }}>
          {onCancel && (
            <Button onClick={() => (form.hasDraft() ? setDiscarding(true) : onCancel())}>
              {t('write.cancel')}
            </Button>
          )}
          <Button type="submit" variant="contained" loading={form.sending} disabled={busy}>
            {user ? action : t('write.logIn')}
          </Button>
        </Box>
      </Box>
      {nameDialog}
      {discarding && (
        <ConfirmDialog
          title={t('write.discardTitle')}
          text={t('write.discardText')}
          keep={t('write.keep')}
          confirm={t('write.discard')}
          busy={false}
          onConfirm={discard}
          onClose={() => setDiscarding(false)}
        />
      )}
    </>
  );
}
