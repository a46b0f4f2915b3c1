import type { Attempt } from '@hangil/shared/grading/grade';
import { type Grade, type Note, NOTE_CODES } from '@hangil/shared/grading/notes';
import {
  EXERCISES,
  type Exercise,
  STUDY_MODES,
  type StudyMode,
} from '@hangil/shared/study/exercises';
import { v4 as uuid } from 'uuid';
import * as z from 'zod/mini';

/** A miss comes back after this many other questions. */
const MISS_GAP = 2;
/** After this many misses in a round, an item is left for another time. */
const MOST_MISSES = 3;

const step = z.object({
  itemId: z.string(),
  exercises: z.array(z.enum(EXERCISES)),
  /** It is new, and is shown before it is asked. */ teach: z.optional(z.boolean()),
});
/** An item with the exercises that it has left, the next one first. */
export type Step = z.output<typeof step>;

const outcome = z.object({
  id: z.string(),
  itemId: z.string(),
  exercise: z.enum(EXERCISES),
  given: z.string(),
  correct: z.boolean(),
  /** The grader's notes. */
  notes: z.array(
    z.custom<Note>((note) => NOTE_CODES.some((code) => code === Reflect.get(Object(note), 'code'))),
  ),
});
export type Outcome = z.output<typeof outcome>;

/** One round of a study mode, as it is kept on the device. */
export const runSchema = z.object({
  id: z.string(),
  mode: z.enum(STUDY_MODES),
  itemIds: z.array(z.string()),
  queue: z.array(step),
  outcomes: z.array(outcome),
  /** The items of the rounds to come. */
  later: z.array(z.string()),
});
export type Run = z.output<typeof runSchema>;

const bringsBack = (mode: StudyMode): boolean =>
  mode === 'learn' || mode === 'review' || mode === 'drill';

export function startRun(mode: StudyMode, queue: Step[], later: string[] = []): Run {
  return {
    id: uuid(),
    mode,
    itemIds: queue.map(({ itemId }) => itemId),
    queue,
    outcomes: [],
    later,
  };
}

/** Records the answer to the first step.  */
export function afterAnswer(run: Run, answered: Outcome): Run {
  const [current, ...rest] = run.queue;
  if (!current) return run;
  const outcomes = [...run.outcomes, answered];
  const misses = outcomes.filter(({ itemId, correct }) => itemId === current.itemId && !correct);
  if (answered.correct) {
    const exercises = current.exercises.slice(1);
    if (exercises.length > 0) rest.push({ ...current, exercises });
  } else if (bringsBack(run.mode) && misses.length < MOST_MISSES) {
    rest.splice(MISS_GAP, 0, current);
  }
  return { ...run, outcomes, queue: rest };
}

/** A sentence that could not be checked is not held against the learner, and not asked again. */
export const needsAnotherGo = ({ verdict, notes }: Grade): boolean =>
  verdict === 'retry' && notes[0]?.code !== 'cannot-tell';

export function outcomeOf(
  id: string,
  itemId: string,
  { exercise, given }: Attempt,
  { verdict, notes }: Grade,
): Outcome {
  return { id, itemId, exercise, given, correct: verdict !== 'wrong', notes };
}

/** The same run, unless the server graded this answer otherwise than the browser did. */
export function regraded(run: Run, id: string, grade: Grade): Run {
  const old = run.outcomes.find((one) => one.id === id);
  if (!old || needsAnotherGo(grade)) return run;
  const next = outcomeOf(id, old.itemId, old, grade);
  if (next.correct === old.correct && next.notes[0]?.code === old.notes[0]?.code) return run;
  return { ...run, outcomes: run.outcomes.map((one) => (one === old ? next : one)) };
}

export const afterTeaching = (run: Run): Run => ({
  ...run,
  queue: run.queue.map((one, at) => (at === 0 ? { ...one, teach: undefined } : one)),
});

export const afterSkip = (run: Run): Run => ({ ...run, queue: run.queue.slice(1) });

/** For the rest of the round, as when the learner cannot listen. */
export function withoutExercise(run: Run, exercise: Exercise): Run {
  // An item that was to have only this question is typed from its meaning instead.
  const queue = run.queue.map((one): Step => {
    const exercises = one.exercises.filter((other) => other !== exercise);
    const untouched =
      exercises.length === 0 && !run.outcomes.some(({ itemId }) => itemId === one.itemId);
    return { ...one, exercises: untouched ? ['type-word'] : exercises };
  });
  return { ...run, queue: queue.filter(({ exercises }) => exercises.length > 0) };
}

/** From 0 to 1. A miss that will come back moves nothing. */
export function shareDone({ mode, itemIds, queue, outcomes }: Run): number {
  const left = queue.reduce((sum, { exercises }) => sum + exercises.length, 0);
  const done = bringsBack(mode)
    ? outcomes.filter(({ correct }) => correct).length
    : itemIds.length - queue.length;
  return left === 0 ? 1 : done / (done + left);
}

/** Where an item is asked several times, counting finished items would say 0/5 beside a bar nearly full. */
export const counterOf = (run: Run): string =>
  bringsBack(run.mode)
    ? `${Math.round(shareDone(run) * 100)}%`
    : `${run.itemIds.length - run.queue.length}/${run.itemIds.length}`;

/** Each item's last answer, in the order of the round. */
export function lastOutcomes({ itemIds, outcomes }: Run): Outcome[] {
  const last = new Map(outcomes.map((one) => [one.itemId, one]));
  return itemIds.flatMap((itemId) => last.get(itemId) ?? []);
}

/** A saved run without the questions that a teacher's edit has since made impossible. */
export function stillPossible(run: Run, ladderOf: (itemId: string) => Exercise[]): Run {
  const queue = run.queue.map((one) => {
    if (!one.exercises.some(needsExample)) return one;
    const ladder = ladderOf(one.itemId);
    const exercises = one.exercises.filter((exercise) => ladder.includes(exercise));
    return { ...one, exercises: exercises.length > 0 ? exercises : ladder.slice(0, 1) };
  });
  return { ...run, queue };
}

const needsExample = (exercise: Exercise): boolean =>
  exercise === 'cloze' || exercise === 'choose-pattern' || exercise === 'reorder';

/** The run without items that a teacher has deleted since it began. */
export function keepingOnly(run: Run, existing: readonly string[]): Run {
  const ids = new Set(existing);
  const kept = (itemId: string): boolean => ids.has(itemId);
  return {
    ...run,
    itemIds: run.itemIds.filter(kept),
    later: run.later.filter(kept),
    queue: run.queue.filter(({ itemId }) => kept(itemId)),
    outcomes: run.outcomes.filter(({ itemId }) => kept(itemId)),
  };
}

export const isTyped = (exercise: Exercise): boolean =>
  !exercise.startsWith('choose') && exercise !== 'reorder';
