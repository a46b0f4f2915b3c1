import { type ReactNode, useState } from 'react';
import { useFetchedUser } from '../../lib/auth';
import { DisplayNameDialog } from './display-name-dialog';

interface Gate {
  /** Runs `action` once the signed-in member has a display name. Closing the dialog drops it. */
  withName: (action: () => void) => void;
  /** Render it outside any form, which its own would otherwise submit too. */
  nameDialog: ReactNode;
}

export function useDisplayName(): Gate {
  const user = useFetchedUser();
  const [waiting, setWaiting] = useState<{ action: () => void }>();
  const close = (): void => setWaiting(undefined);
  return {
    withName: (action) => (user?.displayName === null ? setWaiting({ action }) : action()),
    nameDialog: waiting && (
      <DisplayNameDialog
        onClose={close}
        onChosen={() => {
          close();
          waiting.action();
        }}
      />
    ),
  };
}
