import { RequestError } from '@hangil/shared/http/request-error';
import { useMemo } from 'react';
import { useNotify } from 'react-admin';
import { readableMessage } from './connection';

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
      failed: (error) =>
        notify(error instanceof RequestError ? readableMessage(error) : error.message, {
          type: 'error',
          autoHideDuration: ERROR_MS,
        }),
    }),
    [notify],
  );
}
