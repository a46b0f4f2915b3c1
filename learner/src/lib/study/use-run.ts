import type { Exercise } from '@hangil/shared/study/exercises';
import { useEffect, useMemo, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useAuth } from '../auth';
import { forget, readJson, writeJson } from '../storage';
import { graded, queueAnswer } from './answer-queue';
import type { Deck } from './deck';
import { afterAnswer, keepingOnly, type Run, runSchema } from './run';

export interface Given {
  itemId: string;
  exercise: Exercise;
  given: string;
  correct: boolean;
}

interface RunControls {
  run: Run | undefined;
  begin: (run: Run | undefined) => void;
  answer: (given: Given) => void;
}

/** The learner's run of one mode in one deck. It is saved at every answer, so a reload resumes it. */
export function useRun(
  deck: Deck,
  place: 'flashcard' | 'learn' | 'test',
  choose: (saved: Run | undefined) => Run | undefined = (saved) => saved,
): RunControls {
  const userId = useAuth().user?.id ?? '';
  const key = `run:${userId}:${deck.id}:${place}`;
  const [whole, setWhole] = useState(() => {
    const { data } = runSchema.safeParse(readJson(key));
    return choose(data && keepingOnly(data, deck.itemIds));
  });
  const run = useMemo(() => whole && keepingOnly(whole, deck.itemIds), [whole, deck.itemIds]);

  function begin(next: Run | undefined): void {
    if (next) writeJson(key, next);
    else forget(key);
    setWhole(next);
  }

  useEffect(() =>
    graded.subscribe(() => {
      const { id, verdict } = graded.get() ?? {};
      const correct = verdict === 'correct';
      if (!run?.outcomes.some((one) => one.id === id && one.correct !== correct)) return;
      begin({
        ...run,
        outcomes: run.outcomes.map((one) => (one.id === id ? { ...one, correct } : one)),
      });
    }),
  );

  function answer({ correct, ...given }: Given): void {
    if (!run) return;
    const id = uuid();
    queueAnswer(userId, {
      id,
      ...given,
      meaningLanguage: deck.item(given.itemId).meaning.language,
      run: { id: run.id, mode: run.mode, size: run.itemIds.length },
    });
    begin(afterAnswer(run, { id, ...given, correct }));
  }

  return { run, begin, answer };
}
