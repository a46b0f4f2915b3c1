import { useMemo } from 'react';
import { useNotify } from 'react-admin';

const NOTICE_MS = 3000;
const ERROR_MS = 5000;

interface Toast {
  done: (text: string) => void;
  failed: (error: { message: string }) => void;
}

/** Toasts show their text as it is given, so translate it first. */
export function useToast(): Toast {
  const notify = useNotify();
  return useMemo(
    () => ({
      done: (text) => notify(text, { type: 'success', autoHideDuration: NOTICE_MS }),
      failed: ({ message }) => notify(message, { type: 'error', autoHideDuration: ERROR_MS }),
    }),
    [notify],
  );
}
