import type { AttemptMode } from '@hangil/shared/exams/constants';
import { hasOwnTimes } from '@hangil/shared/exams/outline';
import { hasAccess } from '@hangil/shared/users/roles';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { SignedIn } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { isDuplicateKey } from '../../platform/database/transaction';
import { assertAccess } from '../billing/service';
import { belongingOf } from '../classrooms/service';
import { readSettings } from '../settings/service';
import { keepLoginUntil } from '../users/login-service';
import { Attempt, type AttemptRow, newAttempt } from './attempt-model';
import { admit, isWithheld, needsAssignment } from './class-sitting';
import { Exam } from './model';
import { settled, submit } from './submission';
import { timetable } from './timetable';
import { paperOfVersion } from './versions';
import { bulkWrite } from '../../platform/database/bulk-write';
import { rowById, rowsBy } from '../../platform/database/gathered';
import { sharingTransactions } from '../../platform/database/shared-transaction';
import { Types } from 'mongoose';

const findAttempt = rowById(Attempt);
const findExam = rowById(Exam, '-sections');
const openAttemptsOf = rowsBy(Attempt, 'userId', '', { status: 'open' });

const insert = sharingTransactions<AttemptRow, AttemptRow>(
  ({ userId }) => userId,
  async (rows) => {
    await bulkWrite(
      Attempt,
      rows.map((document) => ({ insertOne: { document } })),
    );
    return rows;
  },
);

/** Someone else's attempt is not found, so that its id tells nothing. */
export async function ownAttempt(ctx: Context, caller: SignedIn, id: string): Promise<AttemptRow> {
  const attempt = await findAttempt(id);
  return settled(ctx, found(attempt?.userId.equals(caller.id) ? attempt : null));
}

async function keepingLogin(caller: SignedIn, attempt: AttemptRow): Promise<AttemptRow> {
  if (attempt.status === 'open' && attempt.endsAt)
    await keepLoginUntil(caller.loginId, attempt.endsAt);
  return attempt;
}

export const readAttempt = async (
  ctx: Context,
  caller: SignedIn,
  id: string,
): Promise<AttemptRow> => keepingLogin(caller, await ownAttempt(ctx, caller, id));

/** No practice starts beside a running clock, since submitting it would show the keys. */
async function resumable(
  ctx: Context,
  userId: string,
  examId: string,
  mode: AttemptMode,
): Promise<AttemptRow | undefined> {
  const open: AttemptRow[] = [];
  for (const row of await openAttemptsOf(userId)) {
    if (!row.examId.equals(examId)) continue;
    const attempt = await settled(ctx, row);
    if (attempt.status === 'open') open.push(attempt);
  }
  return open.find((one) => one.mode === 'timed') ?? open.find((one) => one.mode === mode);
}

async function begin(
  ctx: Context,
  caller: SignedIn,
  examId: string,
  asked: AttemptMode,
): Promise<AttemptRow> {
  // Its route stays open during maintenance only to resume.
  if (!hasAccess(caller.role, 'staff') && (await readSettings(ctx)).maintenance_mode)
    throw new AppError('maintenance');
  const exam = await findExam(examId);
  if (exam?.status !== 'published') throw new AppError('not_found');
  const startedAt = ctx.clock.now();
  const { assignments, classIds } = await belongingOf(caller.id, examId);
  const booking = needsAssignment(caller, exam)
    ? await admit(caller.id, assignments, startedAt)
    : undefined;
  const mode = booking ? 'timed' : asked;
  await assertAccess(ctx, caller, exam);
  const versionId = found(exam.versionId);
  const paper = await paperOfVersion(versionId);
  try {
    return await insert({
      ...newAttempt(),
      userId: new Types.ObjectId(caller.id),
      examId: exam._id,
      versionId,
      version: exam.version,
      mode,
      startedAt,
      classIds,
      ...booking,
      ...(mode === 'timed' && timetable(paper, startedAt, [], booking?.closesAt)),
    });
  } catch (error) {
    // Another tab started it first.
    const twin = isDuplicateKey(error) && (await resumable(ctx, caller.id, examId, mode));
    if (twin) return twin;
    throw booking && isDuplicateKey(error) ? new AppError('exam_sat') : error;
  }
}

export async function startAttempt(
  ctx: Context,
  caller: SignedIn,
  examId: string,
  mode: AttemptMode,
): Promise<AttemptRow> {
  const attempt =
    (await resumable(ctx, caller.id, examId, mode)) ?? (await begin(ctx, caller, examId, mode));
  return keepingLogin(caller, attempt);
}

/** A practice that was opened first waits for the timed attempt, whose keys it would show. */
export async function submitAttempt(
  ctx: Context,
  caller: SignedIn,
  id: string,
): Promise<AttemptRow> {
  const attempt = await ownAttempt(ctx, caller, id);
  const isPractising = attempt.mode === 'practice' && attempt.status === 'open';
  if (isPractising && (await resumable(ctx, caller.id, attempt.examId.toString(), 'timed')))
    throw new AppError('timed_attempt_open');
  return submit(ctx, attempt);
}

/** It names its section, so a repeat never ends the next one too. Time that is left is not carried over. */
export async function finishSection(
  ctx: Context,
  caller: SignedIn,
  { id, sectionId }: { id: string; sectionId: string },
): Promise<AttemptRow> {
  const attempt = await ownAttempt(ctx, caller, id);
  const paper = await paperOfVersion(attempt.versionId);
  const index = paper.sections.findIndex((section) => section.id === sectionId);
  if (index < 0) throw new AppError('not_found');
  const [now, { sectionEnds = [], endsAt }] = [ctx.clock.now(), attempt];
  const isCurrent = sectionEnds.findIndex((end) => end > now) === index;
  if (!isCurrent || attempt.status !== 'open' || !hasOwnTimes(paper.sections)) return attempt;
  if (index === paper.sections.length - 1) return submit(ctx, attempt);
  await Attempt.updateOne(
    { _id: id, status: 'open', endsAt },
    timetable(paper, now, [...sectionEnds.slice(0, index), now], attempt.closesAt),
  );
  return ownAttempt(ctx, caller, id);
}

export async function scoreOwnEssay(
  ctx: Context,
  caller: SignedIn,
  { id, questionId }: { id: string; questionId: string },
  scores: number[],
): Promise<AttemptRow> {
  const attempt = await ownAttempt(ctx, caller, id);
  const { questions } = await paperOfVersion(attempt.versionId);
  const essay = found(questions.find((one) => one.id === questionId && one.kind === 'essay'));
  if (attempt.status === 'open') throw new AppError('attempt_open');
  if (isWithheld(attempt, ctx.clock.now())) throw new AppError('answers_withheld');
  const lines = essay.rubric.length > 0 ? essay.rubric : [essay];
  if (scores.length !== lines.length || lines.some(({ points }, at) => (scores[at] ?? 0) > points))
    throw fieldError('scores', 'beyondTotal');
  await Attempt.updateOne({ _id: id }, { [`selfScores.${questionId}`]: scores });
  return ownAttempt(ctx, caller, id);
}
