import type { ExamDetails, ExamListQuery, ExamSummary } from '@hangil/shared/exams/contract';
import { pointsOf } from '@hangil/shared/exams/outline';
import { found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { listRows, sliceFor } from '../../platform/database/list';
import { accessOf } from '../billing/service';
import { belongingOf } from '../classrooms/service';
import { OWN_PUBLISHED, presentPublished } from '../content/service';
import { Attempt } from './attempt-model';
import { presentSummary } from './attempt-presenter';
import { isWithheld, needsAssignment, sittingOf } from './class-sitting';
import { Exam, type ExamRow } from './model';
import { presentPaper } from './paper-presenter';
import { submitOverdue } from './submission';
import { paperOfVersion, type Sat } from './versions';

const MOST_ATTEMPTS_SHOWN = 50;

function presentFacts(
  paper: Sat,
): Omit<ExamSummary, keyof ReturnType<typeof presentPublished> | 'locked'> {
  return {
    blueprint: paper.blueprint,
    duration: paper.duration,
    questionCount: paper.questions.length,
    maxScore: pointsOf(paper.questions),
    sections: paper.sections.map(({ name, skill, minutes, questions }) => ({
      name,
      skill,
      minutes,
      questionCount: questions.length,
    })),
  };
}

export async function listExams(
  ctx: Context,
  visitor: Caller | undefined,
  { page, perPage, skill, ...filter }: ExamListQuery,
): Promise<{ items: ExamSummary[]; total: number }> {
  const [{ rows, total }, mayOpen] = await Promise.all([
    listRows(
      Exam,
      { ...filter, 'sections.skill': skill, status: 'published', classOnly: { $ne: true } },
      { ...sliceFor({ page, perPage }, { createdAt: 1 }), without: 'sections' },
    ),
    accessOf(ctx, visitor),
  ]);
  const present = async (exam: ExamRow): Promise<ExamSummary> => ({
    ...presentPublished(exam),
    ...presentFacts(await paperOfVersion(found(exam.versionId))),
    locked: !mayOpen(exam),
  });
  return { items: await Promise.all(rows.map(present)), total };
}

/** An exam that was withdrawn is described by the version that the caller last sat. */
export async function examDetails(ctx: Context, caller: Caller, id: string): Promise<ExamDetails> {
  const whose = { userId: caller.id, examId: id };
  await submitOverdue(ctx, whose);
  const [published, attempts, mayOpen] = await Promise.all([
    Exam.findOne({ _id: id, status: 'published' }).select('-sections').lean(),
    Attempt.find(whose)
      .sort({ startedAt: -1, _id: -1 })
      .limit(MOST_ATTEMPTS_SHOWN)
      .select('-answers')
      .lean(),
    accessOf(ctx, caller),
  ]);
  const now = ctx.clock.now();
  const guarded = published !== null && needsAssignment(caller, published);
  const sitting =
    guarded && (await sittingOf(caller.id, (await belongingOf(caller.id, id)).assignments, now));
  const exam = guarded && !sitting ? null : published;
  const held = attempts.find((one) => one.submission && isWithheld(one, now));
  const paper = await paperOfVersion(found(exam?.versionId ?? attempts[0]?.versionId));
  const { sections, passages, questions } = presentPaper(ctx, paper, {
    examId: id,
    submitted: false,
  });
  const about = exam
    ? presentPublished(exam)
    : {
        id,
        name: paper.name,
        description: '',
        translations: { ...paper.translations, description: {} },
        language: paper.language,
        level: paper.level,
        free: false,
      };
  return {
    ...about,
    ...presentFacts(paper),
    locked: exam !== null && !mayOpen(exam),
    available: exam !== null,
    sound: {
      recordings: [...sections, ...passages, ...questions].some(({ audio }) => audio),
      voice: [...passages, ...questions].some(({ script }) => script),
    },
    open: attempts
      .filter(({ status }) => status === 'open')
      .map(({ _id, mode }) => ({ id: _id.toString(), mode })),
    attempts: attempts
      .filter((one) => one.submission && !isWithheld(one, now))
      .map(presentSummary)
      .sort((a, b) => b.submittedAt.localeCompare(a.submittedAt)),
    sitting: sitting
      ? {
          state: sitting.state,
          opensAt: sitting.assignment.opensAt?.toISOString() ?? null,
          dueAt: sitting.assignment.dueAt.toISOString(),
        }
      : null,
    withheldUntil: held?.withheldUntil?.toISOString() ?? null,
    serverTime: now.toISOString(),
  };
}

export const hasOwnExam = async (): Promise<boolean> => Boolean(await Exam.exists(OWN_PUBLISHED));
