import { refusedFields } from '@hangil/shared/http/request-error';
import { Alert, Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { focusPage } from '../../components/focus';
import { BoundText } from '../../generator/inputs/bound-text';
import { refresh } from '../../providers/query-client';
import { useToast } from '../../providers/toast';
import { type Messages, useWording } from '../../providers/wording';

interface AccountActionProps extends Pick<ButtonProps, 'variant'> {
  name: keyof Messages['accountActions'];
  /** Whom it is about. */
  subject: string;
  harmful?: boolean;
  /** What the dialog asks for, under the name that the route gives it. */
  field?: {
    name: string;
    label: string;
    hint: string;
    required: boolean;
    value: string;
    onChange: (value: string) => void;
  };
  send: () => Promise<unknown>;
}

/** A button that asks before it changes an account. A refusal keeps what was typed. */
export function AccountAction(props: AccountActionProps): ReactNode {
  const { name, subject, harmful, field, send, variant = 'outlined' } = props;
  const { t } = useWording();
  const toast = useToast();
  const [open, setOpen] = useState(false);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: send,
    onSuccess: async () => {
      toast.done(t(`accountActions.${name}.done`, { name: subject }));
      setOpen(false);
      await refresh('users', 'registrations');
      requestAnimationFrame(focusPage);
    },
  });
  const complaint = field && refusedFields(error)[field.name];
  return (
    <>
      <Button
        variant={variant}
        onClick={() => {
          reset();
          setOpen(true);
        }}
      >
        {t(`accountActions.${name}.action`)}
      </Button>
      {open && (
        <ConfirmDialog
          title={t(`accountActions.${name}.title`, { name: subject })}
          text={t(`accountActions.${name}.text`)}
          action={t(`accountActions.${name}.action`)}
          color={harmful ? 'error' : 'primary'}
          busy={isPending}
          disabled={field?.required && !field.value.trim()}
          onConfirm={() => mutate()}
          onClose={() => setOpen(false)}
        >
          {field && (
            <BoundText
              label={field.label}
              hint={field.hint}
              required={field.required}
              bound={{ ...field, error: complaint ? { message: complaint } : undefined }}
            />
          )}
          {error && !complaint && <Alert severity="error">{error.message}</Alert>}
        </ConfirmDialog>
      )}
    </>
  );
}
