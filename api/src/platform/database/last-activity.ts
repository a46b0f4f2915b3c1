import type { Db } from 'mongodb';

const TRACES = [
  ['logins', 'lastUsedAt', {}],
  ['answers', 'answeredAt', {}],
  ['periods', 'startsAt', { method: 'user_register' }],
] as const;

/** Gives each user the time of their latest login, answer or registration. */
export async function fillLastActivity(db: Db): Promise<void> {
  for (const [collection, time, only] of TRACES) {
    await db
      .collection(collection)
      .aggregate([
        { $match: { ...only, userId: { $type: 'objectId' } } },
        { $group: { _id: '$userId', at: { $max: `$${time}` } } },
        {
          $merge: {
            into: 'users',
            whenMatched: [{ $set: { lastActiveAt: { $max: ['$lastActiveAt', '$$new.at'] } } }],
            whenNotMatched: 'discard',
          },
        },
      ])
      .toArray();
  }
}
