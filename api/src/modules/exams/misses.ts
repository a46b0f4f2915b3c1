import { isAnswered } from '@hangil/shared/exams/answers';
import type { Question } from '@hangil/shared/exams/paper';
import type { Scored } from '@hangil/shared/exams/scoring';
import { Attempt, type AttemptRow, Miss, type MissRow } from './attempt-model';
import { bulkWrite } from '../../platform/database/bulk-write';
import type { Id } from '../../platform/database/model';

type Judged = Scored & { question: Question };

/** The notebook takes wrong answers. A question left blank says nothing of what the learner knows. */
const isMiss = (one: Judged | undefined): boolean =>
  one?.question.kind !== 'essay' && (one?.outcome === 'wrong' || one?.outcome === 'partial');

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

/**
 * `earlier` is how the attempt scored before a mark or a regrade. Those mend its own misses only,
 * and leave alone a question that the learner has answered again since.
 */
export async function updateNotebook(
  attempt: AttemptRow,
  { scored, earlier }: { scored: Judged[]; earlier: Judged[] },
  at: Date,
): Promise<void> {
  const { userId, examId, _id: attemptId, withheldUntil } = attempt;
  const later = await attemptsAfter(attempt);
  const missed = scored
    .filter((one, place) => isMiss(one) && !isMiss(earlier[place]))
    .filter(({ question }) => !later.some(({ answers }) => isAnswered(answers[question.id]?.value)))
    .map(({ question }) => question.id);
  const right = scored
    .filter(({ outcome }) => outcome === 'correct')
    .map(({ question }) => question.id);
  const listed = await Miss.find({ userId, examId }).select('questionId attemptId').lean();
  const idsAmong = (rows: MissRow[], questionIds: string[]): { _id: { $in: Id[] } } => ({
    _id: {
      $in: rows.filter(({ questionId }) => questionIds.includes(questionId)).map(({ _id }) => _id),
    },
  });
  const latest = { attemptId, at, ...(withheldUntil && { withheldUntil }) };
  const again = idsAmong(listed, missed);
  const mended = idsAmong(
    listed.filter((row) => !attempt.submission || row.attemptId.equals(attemptId)),
    right,
  );
  // Inserted, not upserted, which takes several times as long when a whole hall hands in.
  await bulkWrite(Miss, [
    ...missed
      .filter((id) => !listed.some(({ questionId }) => questionId === id))
      .map((questionId) => ({
        insertOne: { document: { userId, examId, questionId, ...latest, misses: 1 } },
      })),
    ...(again._id.$in.length > 0
      ? [{ updateMany: { filter: again, update: { $set: latest, $inc: { misses: 1 } } } }]
      : []),
    ...(mended._id.$in.length > 0 ? [{ deleteMany: { filter: mended } }] : []),
  ]);
}
