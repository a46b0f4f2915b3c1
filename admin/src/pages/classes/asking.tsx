import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { focusPageIfLost } from '../../components/focus';
import { type Messages, useWording } from '../../providers/wording';
import { useChange } from './queries';

interface AskingProps {
  change: keyof Messages['classChanges'];
  /** Whom or what it concerns. */
  name: string;
  send: () => Promise<unknown>;
  harmful?: boolean;
  children: (ask: () => void) => ReactNode;
}

/** A button whose change is confirmed first. */
export function Asking({ change, name, send, harmful, children }: AskingProps): ReactNode {
  const { t } = useWording();
  const [open, setOpen] = useState(false);
  const { mutateAsync, isPending } = useChange(send, t(`classChanges.${change}.done`, { name }));

  async function confirm(): Promise<void> {
    // A toast tells of a failure.
    await mutateAsync().catch(() => undefined);
    setOpen(false);
    focusPageIfLost();
  }

  return (
    <>
      {children(() => setOpen(true))}
      {open && (
        <ConfirmDialog
          title={t(`classChanges.${change}.title`, { name })}
          text={t(`classChanges.${change}.text`)}
          action={t(`classChanges.${change}.action`)}
          color={harmful ? 'error' : 'primary'}
          busy={isPending}
          onConfirm={() => void confirm()}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
