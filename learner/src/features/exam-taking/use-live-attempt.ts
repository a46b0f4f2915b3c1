import type { Attempt, AttemptState } from '@hangil/shared/exams/attempt';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api } from '../../lib/api';
import { lastSave } from '../../lib/exam/exam-queue';
import { onWaking } from '../../lib/outbox';
import { createServerClock, type ServerClock } from './server-clock';
import { useTicking } from './use-ticking';

const HEARTBEAT_MS = 30_000;
const LINKS_FRESH_MS = 3_600_000;

export interface LiveAttempt {
  attempt: Attempt;
  clock: ServerClock;
  /** The time left cannot be trusted, and the server cannot be asked. */
  unsure: boolean;
  /** Makes a request that answers with the attempt, and takes that in. */
  update: (request: () => Promise<Attempt | AttemptState>) => Promise<void>;
}

function merged(held: Attempt, next: Attempt | AttemptState): Attempt {
  if (!('sectionEnds' in next)) return next;
  const { sectionEnds, ...state } = next;
  const sections = held.sections.map((section, at) => ({
    ...section,
    endsAt: sectionEnds[at] ?? null,
  }));
  return { ...held, ...state, sections };
}

/** The paper comes again only when its links may have aged, or with the result. */
async function fetchAgain(
  id: string,
  whole: boolean,
  signal: AbortSignal,
): Promise<Attempt | AttemptState> {
  const call = { params: { id }, signal };
  const state = whole ? undefined : await api('GET /attempts/{id}/state', call);
  return state?.status === 'open' ? state : api('GET /attempts/{id}', call);
}

/** Keeps an attempt and its clock in step with the server. A failed heartbeat changes nothing. */
export function useLiveAttempt(first: Attempt): LiveAttempt {
  const [attempt, setAttempt] = useState(first);
  const [clock] = useState(() => createServerClock(first.serverTime));
  const [unheard, setUnheard] = useState(false);
  const doubtful = useTicking(clock.doubtful);
  const { id } = first;
  const paperAt = useRef(Date.parse(first.serverTime));

  const update = useCallback<LiveAttempt['update']>(
    async (request) => {
      const sentAt = performance.now();
      const next = await request();
      clock.sync(next.serverTime, performance.now() - sentAt);
      if ('questions' in next) paperAt.current = Date.now();
      setUnheard(false);
      // Responses can overtake each other, and a submitted attempt never opens again.
      setAttempt((held) =>
        held.status === 'open' &&
        (next.status === 'submitted' || next.serverTime >= held.serverTime)
          ? merged(held, next)
          : held,
      );
    },
    [clock],
  );

  useEffect(() => {
    let latest: AbortController | undefined;
    function beat(): void {
      // One that began before a sleep or a lost connection may never be answered.
      latest?.abort();
      latest = new AbortController();
      const { signal } = latest;
      const whole = Math.abs(Date.now() - paperAt.current) > LINKS_FRESH_MS;
      update(() => fetchAgain(id, whole, signal)).catch(() => {
        if (!signal.aborted) setUnheard(true);
      });
    }
    if (doubtful) beat();
    const timer = setInterval(beat, HEARTBEAT_MS);
    const stopListening = onWaking(beat);
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, [id, update, doubtful]);

  useEffect(
    () =>
      lastSave.subscribe(() => {
        const save = lastSave.get();
        if (save) clock.sync(save.serverTime, save.roundTripMs);
      }),
    [clock],
  );

  return { attempt, clock, unsure: doubtful && unheard, update };
}
