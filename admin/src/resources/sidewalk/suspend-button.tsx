import { refusedFields } from '@hangil/shared/http/request-error';
import type { RecordOf } from '@hangil/shared/resources';
import { Alert, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { SelectField } from '../../components/select-field';
import { BoundText } from '../../generator/inputs/bound-text';
import { api } from '../../providers/connection';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { refreshModerated } from './change-button';
import { useMemberName } from './labels';

type Writer = RecordOf<'posts'>['author'];

const LENGTHS_IN_DAYS = [1, 3, 7, 14, 30, 90, 365];

function SuspendDialog(props: { author: NonNullable<Writer>; onClose: () => void }): ReactNode {
  const { author, onClose } = props;
  const { t } = useWording();
  const toast = useToast();
  const name = useMemberName(author);
  // Fixed on opening, so that a colleague's decision cannot turn this one into its opposite.
  const [step] = useState<'lift' | 'suspend'>(author.suspendedUntil ? 'lift' : 'suspend');
  const [days, setDays] = useState('7');
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      api('PUT /admin/members/{id}/suspension', {
        params: { id: author.id },
        body: { days: step === 'lift' ? 0 : Number(days), reason },
      }),
    onSuccess: async () => {
      await refreshModerated();
      toast.done(t(`moderation.${step}.done`, { name }));
      onClose();
    },
  });
  const message = refusedFields(error).reason;
  return (
    <ConfirmDialog
      title={t(`moderation.${step}.title`, { name })}
      text={t(`moderation.${step}.text`)}
      action={t(`moderation.${step}.confirm`)}
      color={step === 'lift' ? 'primary' : 'error'}
      busy={isPending}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      {step === 'suspend' && (
        <SelectField
          label={t('moderation.suspendFor')}
          value={days}
          options={LENGTHS_IN_DAYS.map((count) => [String(count), t('moderation.days', { count })])}
          onChange={setDays}
        />
      )}
      <BoundText
        multiline
        label={t('moderation.reason')}
        bound={{ value: reason, onChange: setReason, error: { message } }}
      />
      {error && !message && <Alert severity="error">{error.message}</Alert>}
    </ConfirmDialog>
  );
}

/** Only a student can be suspended. */
export function SuspendButton({ author }: { author: Writer }): ReactNode {
  const { t } = useWording();
  const [open, setOpen] = useState(false);
  if (!author || author.staff) return null;
  return (
    <>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        {t(author.suspendedUntil ? 'moderation.lift.confirm' : 'moderation.suspend.action')}
      </Button>
      {open && <SuspendDialog author={author} onClose={() => setOpen(false)} />}
    </>
  );
}
