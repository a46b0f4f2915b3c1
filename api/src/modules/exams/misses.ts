import { isAnswered } from '@hangil/shared/exams/answers';
import { entersNotebook } from '@hangil/shared/exams/misses';
import type { Question } from '@hangil/shared/exams/paper';
import type { Scored } from '@hangil/shared/exams/scoring';
import type { AnyBulkWriteOperation } from 'mongodb';
import { bulkWrite } from '../../platform/database/bulk-write';
import type { Id } from '../../platform/database/model';
import { Attempt, type AttemptRow } from './attempt-model';
import { Miss, type MissRow } from './miss-model';

type Judged = Scored & { question: Question };

export interface Judgement {
  /** As it stood before. */
  attempt: AttemptRow;
  at: Date;
  scored: Judged[];
  /** How it scored before a mark or a regrade. */
  earlier: Judged[];
}

const isMiss = (one: Judged | undefined): boolean =>
  one !== undefined && entersNotebook(one.question.kind, one.outcome);

type Sitter = Pick<AttemptRow, 'userId' | 'examId'>;

export const sameSitter = (one: Sitter, other: Sitter): boolean =>
  one.userId.equals(other.userId) && one.examId.equals(other.examId);

/** Finds their rows in one query, and perhaps some more, which `sameSitter` leaves out. */
export const ofSitters = (all: Sitter[]): Record<keyof Sitter, { $in: Id[] }> => ({
  userId: { $in: all.map(({ userId }) => userId) },
  examId: { $in: all.map(({ examId }) => examId) },
});

async function attemptsAfter({
  _id,
  userId,
  examId,
  submission,
}: AttemptRow): Promise<Pick<AttemptRow, 'answers'>[]> {
  if (!submission) return [];
  const { at } = submission;
  return Attempt.find({
    userId,
    examId,
    $or: [{ 'submission.at': { $gt: at } }, { 'submission.at': at, _id: { $gt: _id } }],
  })
    .select('answers')
    .lean();
}

/** A mark or a regrade mends the attempt's own misses only, and leaves a question that has been answered again since. */
async function changesFor(
  { attempt, at, scored, earlier }: Judgement,
  listed: MissRow[],
): Promise<AnyBulkWriteOperation[]> {
  const { userId, examId, _id: attemptId, withheldUntil } = attempt;
  const later = await attemptsAfter(attempt);
  const latest = { attemptId, at, ...(withheldUntil && { withheldUntil }) };
  return scored.flatMap<AnyBulkWriteOperation>((one, place) => {
    const questionId = one.question.id;
    const row = listed.find((miss) => miss.questionId === questionId);
    if (
      row &&
      one.outcome === 'correct' &&
      (!attempt.submission || row.attemptId.equals(attemptId))
    )
      return { deleteOne: { filter: { _id: row._id } } };
    if (!isMiss(one) || isMiss(earlier[place])) return [];
    if (later.some(({ answers }) => isAnswered(answers[questionId]?.value))) return [];
    // Not an upsert, which takes several times as long when a whole hall hands in.
    return row
      ? { updateOne: { filter: { _id: row._id }, update: { $set: latest, $inc: { misses: 1 } } } }
      : { insertOne: { document: { userId, examId, questionId, ...latest, misses: 1 } } };
  });
}

/** Each judgement is of a different learner. */
export async function updateNotebooks(all: Judgement[]): Promise<void> {
  const listed = await Miss.find(ofSitters(all.map(({ attempt }) => attempt)))
    .select('userId examId questionId attemptId')
    .lean();
  const changes: AnyBulkWriteOperation[] = [];
  for (const one of all)
    changes.push(
      ...(await changesFor(
        one,
        listed.filter((row) => sameSitter(row, one.attempt)),
      )),
    );
  await bulkWrite(Miss, changes);
}
