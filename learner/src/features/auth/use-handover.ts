import type { Session } from '@hangil/shared/auth/contract';
import { useEffect, useEffectEvent } from 'react';
import { api } from '../../lib/api';
import type { AwaitedCode } from './awaited-code';

const ASK_EVERY_MS = 10_000;

/** Enters by itself once an admin has verified the registration. Returns a way to ask at once. */
export function useHandover(
  awaited: AwaitedCode | undefined,
  remember: boolean,
  enter: (session: Session) => void,
): () => Promise<boolean> {
  const { email, ticket } = awaited ?? {};

  async function ask(): Promise<boolean> {
    if (!email || !ticket) return false;
    const { session } = await api('POST /auth/resume-registration', {
      body: { email, ticket, remember },
    });
    if (session) enter(session);
    return session !== null;
  }

  // A failure needs no word, since the next try follows.
  const askQuietly = useEffectEvent(() => document.hidden || ask().catch(() => false));
  useEffect(() => {
    if (!ticket) return undefined;
    const tick = (): void => void askQuietly();
    const timer = setInterval(tick, ASK_EVERY_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [ticket]);
  return ask;
}
