import type { Skill } from '@hangil/shared/courses/constants';
import { isAnswered } from '@hangil/shared/exams/answers';
import type { ExamTaken } from '@hangil/shared/progress/contract';
import type { LearningStatus } from '@hangil/shared/study/standing';
import { Types } from 'mongoose';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import type { Published } from '../content/service';
import { Attempt, type AttemptRow } from './attempt-model';
import { presentSummary } from './attempt-presenter';
import { isWithheld } from './class-sitting';
import { Exam } from './model';
import { submitOverdue } from './submission';
import { paperOfVersion } from './versions';

/** An exam without its paper. */
export interface ExamHeading extends Published {
  kind: 'exam';
  classOnly?: boolean;
  skills: readonly Skill[];
}

export async function findExams(ids: readonly (Id | string)[]): Promise<Map<string, ExamHeading>> {
  if (ids.length === 0) return new Map();
  const exams = await Exam.find({ _id: { $in: ids } })
    .select('-sections.questions -sections.passages')
    .lean();
  return new Map(
    exams.map(({ sections, ...exam }) => [
      exam._id.toString(),
      { ...exam, kind: 'exam', skills: sections.map(({ skill }) => skill) },
    ]),
  );
}

/** An exam is completed once any attempt is submitted, and stays so during a retake. */
export async function statusesAt(
  ctx: Context,
  userId: string,
  examIds: readonly Id[],
): Promise<(examId: Id) => LearningStatus> {
  if (examIds.length === 0) return () => 'notStarted';
  await submitOverdue(ctx, { userId });
  const attempts = await Attempt.find({ userId, examId: { $in: examIds } })
    .select('examId status')
    .lean();
  return (id) => {
    const made = attempts.filter(({ examId }) => examId.equals(id));
    if (made.length === 0) return 'notStarted';
    return made.some(({ status }) => status === 'submitted') ? 'completed' : 'inProgress';
  };
}

async function presentTaken(
  attempt: AttemptRow,
  exam: ExamHeading | undefined,
  now: Date,
): Promise<ExamTaken> {
  const paper = await paperOfVersion(attempt.versionId);
  const available = exam?.status === 'published';
  const { name, translations } = available ? exam : paper;
  const ended = attempt.submission ? presentSummary(attempt) : null;
  return {
    id: attempt._id.toString(),
    kind: 'exam',
    examId: attempt.examId.toString(),
    mode: attempt.mode,
    name,
    translations: { name: translations?.name ?? {} },
    available,
    date: ended?.submittedAt ?? attempt.startedAt.toISOString(),
    status: ended ? 'completed' : 'inProgress',
    done: Object.values(attempt.answers).filter(({ value }) => isAnswered(value)).length,
    total: paper.questions.length,
    seconds: ended?.seconds ?? null,
    ...(ended &&
      isWithheld(attempt, now) && { withheldUntil: attempt.withheldUntil?.toISOString() }),
    result:
      !ended || isWithheld(attempt, now)
        ? null
        : {
            score: ended.score,
            maxScore: ended.maxScore,
            level: ended.level,
            awaiting: ended.awaiting,
          },
  };
}

/** A learner's latest attempts, open ones included. */
export async function examsTaken(
  ctx: Context,
  userId: string,
  limit: number,
): Promise<{ items: ExamTaken[]; total: number }> {
  await submitOverdue(ctx, { userId });
  const [attempts, total] = await Promise.all([
    Attempt.aggregate<AttemptRow>([
      { $match: { userId: new Types.ObjectId(userId) } },
      { $set: { date: { $ifNull: ['$submission.at', '$startedAt'] } } },
      { $sort: { date: -1, _id: -1 } },
      { $limit: limit },
    ]),
    Attempt.countDocuments({ userId }),
  ]);
  const exams = await findExams(attempts.map(({ examId }) => examId));
  const items = attempts.map((one) =>
    presentTaken(one, exams.get(one.examId.toString()), ctx.clock.now()),
  );
  return { items: await Promise.all(items), total };
}
