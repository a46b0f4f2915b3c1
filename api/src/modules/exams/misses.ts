import { isAnswered } from '@hangil/shared/exams/answers';
import type { Question } from '@hangil/shared/exams/paper';
import type { Scored } from '@hangil/shared/exams/scoring';
import { Attempt, type AttemptRow, Miss } from './attempt-model';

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
    .map(({ question }) => ({
      updateOne: {
        filter: { userId, examId, questionId: question.id },
        update: {
          $set: { attemptId, at, ...(withheldUntil && { withheldUntil }) },
          $inc: { misses: 1 },
        },
        upsert: true,
      },
    }));
  const right = scored
    .filter(({ outcome }) => outcome === 'correct')
    .map(({ question }) => question.id);
  const filter = {
    userId,
    examId,
    questionId: { $in: right },
    ...(attempt.submission && { attemptId }),
  };
  await Miss.bulkWrite([...missed, { deleteMany: { filter } }]);
}
