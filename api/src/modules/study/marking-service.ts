import { SENTENCE_POINTS } from '@hangil/shared/classes/constants';
import type { SentenceMarkInput } from '@hangil/shared/classes/teaching-contract';
import { found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { workScopeOf } from '../classrooms/service';
import type { Writing, WritingSource } from '../classrooms/writing-service';
import { notify } from '../members/notification-service';
import { KeptSentence, type SentenceRow } from './sentence-model';
import { presentMark } from './sentence-service';

const SENT = { sentAt: { $type: 'date' } } as const;

const describe = (row: SentenceRow): Writing => ({
  _id: row._id,
  kind: 'sentence',
  userId: row.userId,
  classIds: row.classIds ?? [],
  at: found(row.sentAt),
  markedAt: row.mark?.at,
  title: row.itemText,
  language: row.language,
  text: row.text,
  awaiting: row.mark ? 0 : 1,
  points: row.mark?.points ?? null,
  maxPoints: SENTENCE_POINTS,
  mark: presentMark(row),
});

/** Only those that their writers sent to a teacher. */
export const sentences: WritingSource = {
  async handed({ marked, ...filter }) {
    const rows = await KeptSentence.find({
      ...filter,
      ...SENT,
      ...(marked !== undefined && { mark: { $exists: marked } }),
    })
      .select('sentAt classIds')
      .lean();
    return rows.map(({ _id, sentAt, classIds = [] }) => ({ _id, at: found(sentAt), classIds }));
  },
  read: async (ids) =>
    (await KeptSentence.find({ _id: { $in: ids }, ...SENT }).lean()).map(describe),
  async release(classId) {
    await KeptSentence.updateMany({ classIds: classId, ...SENT }, { $pull: { classIds: classId } });
  },
};

export function markSentence(
  ctx: Context,
  caller: Caller,
  id: string,
  { points, comment = '', correction = '' }: SentenceMarkInput,
): Promise<Writing> {
  return inTransaction(async () => {
    const mark = { points, comment, correction, byId: caller.id, at: ctx.clock.now() };
    const before = found(
      await KeptSentence.findOneAndUpdate(
        { _id: id, ...SENT, ...(await workScopeOf(caller)) },
        { mark },
      ).lean(),
    );
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'marking',
      recordId: id,
      before: before.mark && {
        points: before.mark.points,
        comment: before.mark.comment,
        correction: before.mark.correction,
      },
      after: { points, comment, correction },
    });
    await notify(ctx, {
      userId: before.userId,
      actorId: caller.id,
      kind: 'marked',
      subject: before.itemText,
      path: '/sentences?marked=true',
      about: [before._id],
      replaces: true,
    });
    return describe({ ...before, mark });
  });
}

/** For each learner, the marks of the sentences that they sent from this class. */
export const sentenceMarksIn = (
  classId: Id,
): Promise<{ _id: Id; marked: number; mean: number }[]> =>
  KeptSentence.aggregate<{ _id: Id; marked: number; mean: number }>([
    { $match: { classIds: classId, ...SENT, mark: { $exists: true } } },
    { $group: { _id: '$userId', marked: { $sum: 1 }, mean: { $avg: '$mark.points' } } },
  ]).exec();
