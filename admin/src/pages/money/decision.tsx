import { refusedFields } from '@hangil/shared/http/request-error';
import { Alert, Box, Button, type ButtonProps } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { focusPage } from '../../components/focus';
import { BoundText } from '../../generator/inputs/bound-text';
import { useToast } from '../../providers/toast';
import { type Messages, useWording } from '../../providers/wording';

type DecisionName = keyof Messages['decisions'];
type ErrorOf = (field: string) => { message: string } | undefined;

export interface Closing {
  onClose: () => void;
}

interface DecisionButtonProps extends Pick<ButtonProps, 'variant'> {
  name: DecisionName;
  /** The dialog, which starts afresh each time that it opens. */
  children: (closing: Closing) => ReactNode;
}

export function DecisionButton({ name, variant, children }: DecisionButtonProps): ReactNode {
  const { t } = useWording();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant ?? 'outlined'} onClick={() => setOpen(true)}>
        {t(`decisions.${name}.action`)}
      </Button>
      {open && children({ onClose: () => setOpen(false) })}
    </>
  );
}

interface DecisionProps extends Closing {
  name: DecisionName;
  send: (note: string) => Promise<unknown>;
  /** It takes something away. */
  harmful?: boolean;
  incomplete?: boolean;
  /** Where to go afterwards, if the open record may be gone. */
  leaveTo?: string;
  /** The fields before the note. Each shows the server's complaint about it. */
  children?: (errorOf: ErrorOf) => ReactNode;
}

/** Asks an admin to confirm a change to money, with a note. A refusal keeps what was typed. */
export function Decision(props: DecisionProps): ReactNode {
  const { name, send, harmful, incomplete, leaveTo, onClose, children } = props;
  const { t } = useWording();
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const [note, setNote] = useState('');
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: () => send(note),
    onSuccess: async () => {
      // One decision reaches orders, payments, periods and the learner's own record.
      await Promise.all(
        ['orders', 'payments', 'user-subscriptions', 'users'].map((resource) =>
          queryClient.invalidateQueries({
            queryKey: [resource],
            refetchType: leaveTo ? 'none' : 'active',
          }),
        ),
      );
      toast.done(t(`decisions.${name}.done`));
      onClose();
      if (leaveTo) await navigate(leaveTo, { replace: true });
      requestAnimationFrame(focusPage);
    },
  });
  const errors = refusedFields(error);
  const errorOf: ErrorOf = (field) => (errors[field] ? { message: errors[field] } : undefined);
  return (
    <ConfirmDialog
      title={t(`decisions.${name}.title`)}
      text={t(`decisions.${name}.text`)}
      action={t(`decisions.${name}.action`)}
      dismissal={t('action.back')}
      color={harmful ? 'error' : 'primary'}
      busy={isPending}
      disabled={incomplete}
      onConfirm={() => mutate()}
      onClose={onClose}
    >
      <Box sx={{ display: 'contents' }} onChange={() => error && reset()}>
        {children?.(errorOf)}
        <BoundText
          multiline
          label={t('fields.note')}
          hint={t('hints.note')}
          bound={{ value: note, onChange: setNote, error: errorOf('note') }}
        />
      </Box>
      {error && Object.keys(errors).length === 0 && <Alert severity="error">{error.message}</Alert>}
    </ConfirmDialog>
  );
}
