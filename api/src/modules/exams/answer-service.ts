import { fits } from '@hangil/shared/exams/answers';
import type { AnswerValue } from '@hangil/shared/exams/attempt';
import type { PlacedQuestion } from '@hangil/shared/exams/outline';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, MINUTE } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { Attempt, type AttemptRow } from './attempt-model';
import { isOver } from './timetable';
import { paperOfVersion } from './versions';
import { rowById } from '../../platform/database/gathered';

interface Place {
  id: string;
  questionId: string;
}

type Saved = AttemptRow['answers'][string];

/** A corrected clock is not further ahead than this. A wrong one must not block every later answer. */
const CLOCK_TOLERANCE = MINUTE;

const findTimetable = rowById(Attempt, 'userId versionId sectionEnds endsAt');

async function locate(
  caller: Caller,
  { id, questionId }: Place,
): Promise<{ question: PlacedQuestion; end: Date | undefined; last: Date | undefined }> {
  const row = await findTimetable(id);
  const attempt = found(row?.userId.equals(caller.id) ? row : null);
  const { questions, sections } = await paperOfVersion(attempt.versionId);
  const question = found(questions.find((one) => one.id === questionId));
  const section = sections.findIndex((one) => one.id === question.sectionId);
  return { question, end: attempt.sectionEnds?.[section], last: attempt.endsAt };
}

/** Returns the answer that stands: this one, or a later one that arrived first. */
export async function saveAnswer(
  ctx: Context,
  caller: Caller,
  place: Place,
  input: { value: AnswerValue; answeredAt?: string },
): Promise<Saved> {
  // Taken on arrival, so that a busy server costs the learner no time.
  const now = ctx.clock.now();
  const { question, end, last } = await locate(caller, place);
  if (!fits(question, input.value)) throw fieldError('value', 'answerShape');
  if (isOver(end, now)) throw new AppError(isOver(last, now) ? 'attempt_closed' : 'section_closed');

  const claimed = new Date(input.answeredAt ?? now);
  const answer = {
    value: input.value,
    answeredAt: claimed > after(now, CLOCK_TOLERANCE) ? now : claimed,
  };
  const field = `answers.${question.id}`;
  const { matchedCount } = await Attempt.updateOne(
    {
      _id: place.id,
      status: 'open',
      [`${field}.answeredAt`]: { $not: { $gt: answer.answeredAt } },
    },
    { [field]: answer },
  );
  if (matchedCount > 0) return answer;
  const attempt = found(await Attempt.findById(place.id).select(['status', field]).lean());
  if (attempt.status !== 'open') throw new AppError('attempt_closed');
  return found(attempt.answers[question.id]);
}

export async function flagQuestion(
  caller: Caller,
  place: Place,
  flagged: boolean,
): Promise<string[]> {
  const change = { flags: (await locate(caller, place)).question.id };
  const attempt = await Attempt.findByIdAndUpdate(
    place.id,
    flagged ? { $addToSet: change } : { $pull: change },
    {
      returnDocument: 'after',
    },
  )
    .select('flags')
    .lean();
  return found(attempt).flags;
}
