import type { RecordOf } from '@hangil/shared/resources';
import { matching } from '../../../platform/database/list';
import type { Id } from '../../../platform/database/model';
import { idsMatching, peopleOf } from '../../users/service';

/** Loads these learners in one query, and returns a look-up. */
export async function learnersOf(
  rows: readonly { userId?: Id }[],
): Promise<(row: { userId?: Id }) => RecordOf<'orders'>['learner']> {
  const personOf = await peopleOf(rows.flatMap(({ userId }) => userId ?? []));
  return ({ userId }) => (userId && personOf(userId)) ?? null;
}

/** A search finds a record by its own text, or by its learner's name or address. */
export const byTextOrLearner = async (q: string | undefined): Promise<object> =>
  q ? { $or: [matching(q), { userId: { $in: await idsMatching(q) } }] } : {};
