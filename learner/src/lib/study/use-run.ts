import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import type { StudyMode } from '@hangil/shared/study/exercises';
import { useEffect, useMemo, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { useAuth } from '../auth';
import { forget, readJson, writeJson } from '../storage';
import { graded, queueAnswer } from './answer-queue';
import type { Deck } from './deck';
import { keepingOnly, regraded, type Run, runSchema, stillPossible } from './run';

export interface RunControls {
  run: Run | undefined;
  setRun: (run: Run | undefined) => void;
  /** Queues an answer for the server, and returns its id. */
  send: (itemId: string, attempt: Attempt) => string;
}

/** The learner's run of one mode in one deck. It is saved at every change, so a reload resumes it. */
export function useRun(
  deck: Deck,
  mode: StudyMode,
  choose: (saved: Run | undefined) => Run | undefined = (saved) => saved,
): RunControls {
  const userId = useAuth().user?.id ?? '';
  const key = `run:${userId}:${deck.id}:${mode}`;
  const [whole, setWhole] = useState(() => {
    const { data } = runSchema.safeParse(readJson(key));
    return choose(
      data &&
        stillPossible(keepingOnly(data, deck.itemIds), (itemId) => deck.item(itemId).ladder()),
    );
  });
  const run = useMemo(() => whole && keepingOnly(whole, deck.itemIds), [whole, deck.itemIds]);

  function setRun(next: Run | undefined): void {
    if (next) writeJson(key, next);
    else forget(key);
    setWhole(next);
  }

  useServerGrades((id, grade) => {
    const next = run && regraded(run, id, grade);
    if (next !== run) setRun(next);
  });

  function send(itemId: string, attempt: Attempt): string {
    const id = uuid();
    queueAnswer(userId, {
      id,
      itemId,
      ...attempt,
      meaningLanguage: deck.item(itemId).meaning.language,
      run: run && { id: run.id, mode: run.mode, size: run.itemIds.length },
    });
    return id;
  }

  return { run, setRun, send };
}

/** Calls back with the server's grade of each answer, which overrules the browser's. */
export function useServerGrades(onGrade: (id: string, grade: Grade) => void): void {
  useEffect(() =>
    graded.subscribe(() => {
      const latest = graded.get();
      if (latest) onGrade(latest.id, latest.grade);
    }),
  );
}
