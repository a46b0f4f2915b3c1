import { keyOf, withKeyOf } from '@hangil/shared/exams/regrading';
import type { Regrade } from '@hangil/shared/exams/teaching-contract';
import { AppError, found } from '../../../platform/app-error';
import type { Caller } from '../../../platform/caller';
import type { Context } from '../../../platform/context';
import type { Id } from '../../../platform/database/model';
import { inTransaction } from '../../../platform/database/transaction';
import { recordChange } from '../../audit/service';
import { workScopeOf } from '../../classrooms/service';
import { Attempt, type AttemptRow } from '../attempt-model';
import { Exam, type ExamRow } from '../model';
import { scoreAll, storeScore, totalOf } from '../submission';
import { paperOf, paperOfVersion } from '../versions';
import { labelOf, peopleOf } from './labels';
import { RegradeLog } from './regrade-model';

const MOST_SCORES_SHOWN = 200;

type Plan = Pick<Regrade, 'version' | 'changed' | 'rewritten'> & {
  attemptIds: Id[];
  moves: { id: string; userId: Id; before: number; after: number }[];
};

const regradedBy = (
  attempt: AttemptRow,
  versionId: Id,
  at: Date,
): Pick<AttemptRow, 'regrades'> => ({
  regrades: [...attempt.regrades, { versionId, at }],
});

/** Attempts still open are included, so that they are submitted under the new keys. */
async function planFor(ctx: Context, { _id: examId, version, versionId }: ExamRow): Promise<Plan> {
  const plan: Plan = { version, changed: [], rewritten: [], attemptIds: [], moves: [] };
  if (!versionId) return plan;
  const latest = await paperOfVersion(versionId);
  const [changed, rewritten] = [new Set<string>(), new Set<string>()];
  for await (const attempt of Attempt.find({ examId, version: { $lt: version } })
    .lean()
    .cursor()) {
    const asked = new Map((await paperOf(attempt)).questions.map((one) => [one.id, one]));
    let differs = false;
    for (const later of latest.questions) {
      const earlier = asked.get(later.id);
      const rekeyed = earlier && withKeyOf(earlier, later);
      if (earlier && !rekeyed) rewritten.add(later.id);
      if (!earlier || !rekeyed || keyOf(rekeyed) === keyOf(earlier)) continue;
      changed.add(later.id);
      differs = true;
    }
    if (!differs) continue;
    plan.attemptIds.push(attempt._id);
    const paper = await paperOf({ ...attempt, ...regradedBy(attempt, versionId, ctx.clock.now()) });
    const [before, after] = [attempt.submission?.score, totalOf(scoreAll(paper, attempt)).score];
    if (before !== undefined && before !== after)
      plan.moves.push({ id: attempt._id.toString(), userId: attempt.userId, before, after });
  }
  const labels = (ids: Set<string>): Plan['changed'] =>
    latest.questions.filter(({ id }) => ids.has(id)).map((question) => labelOf(latest, question));
  return { ...plan, changed: labels(changed), rewritten: labels(rewritten) };
}

/** A regrade reaches every attempt, but a teacher is shown no score from another's class. */
async function present(
  caller: Caller,
  examId: string,
  { attemptIds, moves, ...plan }: Plan,
): Promise<Regrade> {
  const log = await RegradeLog.find({ examId }).sort({ at: -1, _id: -1 }).lean();
  const readable = await Attempt.distinct('_id', {
    _id: { $in: attemptIds },
    ...(await workScopeOf(caller)),
  });
  const ids = new Set(readable.map(String));
  const shown = moves.filter(({ id }) => ids.has(id)).slice(0, MOST_SCORES_SHOWN);
  const personOf = await peopleOf([
    ...shown.map(({ userId }) => userId),
    ...log.map(({ byId }) => byId),
  ]);
  return {
    ...plan,
    attempts: attemptIds.length,
    moved: moves.length,
    scores: shown.map(({ userId, ...move }) => ({ ...move, learner: personOf(userId) })),
    history: log.map(({ at, byId, version, attempts, moved }) => ({
      at: at.toISOString(),
      by: personOf(byId).name,
      version,
      attempts,
      moved,
    })),
  };
}

export const previewRegrade = async (
  ctx: Context,
  caller: Caller,
  examId: string,
): Promise<Regrade> =>
  present(caller, examId, await planFor(ctx, found(await Exam.findById(examId).lean())));

/** Logged first, then done one attempt at a time. If it is cut short, doing it again takes the rest. */
export async function regrade(
  ctx: Context,
  caller: Caller,
  examId: string,
  version: number,
): Promise<Regrade> {
  const exam = found(await Exam.findById(examId).lean());
  if (exam.version !== version) throw new AppError('exam_changed');
  const [plan, versionId, at] = [await planFor(ctx, exam), found(exam.versionId), ctx.clock.now()];
  if (plan.attemptIds.length > 0) {
    const figures = { version, attempts: plan.attemptIds.length, moved: plan.moves.length };
    await inTransaction(async () => {
      await RegradeLog.create({ examId, byId: caller.id, at, ...figures });
      await recordChange(ctx, {
        actorId: caller.id,
        action: 'regrade',
        resource: 'practice-exams',
        recordId: examId,
        after: { ...figures, questions: plan.changed.map(({ number }) => number) },
      });
    });
  }
  for (const _id of plan.attemptIds) {
    await inTransaction(async () => {
      const attempt = await Attempt.findOne({
        _id,
        'regrades.versionId': { $ne: versionId },
      }).lean();
      if (!attempt) return;
      const changes = regradedBy(attempt, versionId, at);
      if (attempt.submission) await storeScore(attempt, attempt.submission, changes);
      else await Attempt.updateOne({ _id }, changes);
    });
  }
  return present(caller, examId, plan);
}
