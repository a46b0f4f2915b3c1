import type { Context } from '../../platform/context';
import { nativeDatabase } from '../../platform/database/database';
import { releasedAt } from '../exams/class-service';
import type { UserRow } from '../users/service';
import { presentProfile } from './profile-service';

/** Each collection that holds a person's data, with the field that names them. */
export const PERSONAL_COLLECTIONS = {
  studypreferences: '_id',
  answers: 'userId',
  cards: 'userId',
  sentences: 'userId',
  standings: 'userId',
  studydays: 'userId',
  lessonReadings: 'userId',
  enrolments: 'userId',
  attempts: 'userId',
  missedquestions: 'userId',
  questionreports: 'userId',
  periods: 'userId',
  orders: 'userId',
  payments: 'userId',
  posts: 'authorId',
  comments: 'authorId',
  likes: 'userId',
  notifications: 'userId',
  reviews: '_id',
};

/** The school's own workings, which say nothing of the person. */
const INTERNAL = { searchKey: 0, revision: 0, quotedFor: 0, keys: 0, payUrl: 0, gatewayId: 0 };

/** An attempt at a class's exam is left out while its answers are withheld. */
export async function exportAccount(
  ctx: Context,
  user: UserRow,
): Promise<{ name: string; type: string; bytes: Buffer }> {
  const data: Record<string, unknown> = {
    exportedAt: ctx.clock.now(),
    profile: { ...(await presentProfile(ctx, user)), consent: user.consent },
  };
  for (const [name, owner] of Object.entries(PERSONAL_COLLECTIONS))
    data[name] = await nativeDatabase()
      .collection(name)
      .find({ [owner]: user._id, ...releasedAt(ctx.clock.now()) }, { projection: INTERNAL })
      .toArray();
  return {
    name: 'my-data.json',
    type: 'application/json',
    bytes: Buffer.from(JSON.stringify(data, null, 1)),
  };
}
