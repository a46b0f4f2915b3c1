import { createHash } from 'node:crypto';
import { searchKey } from '@hangil/shared/language/search-key';
import type { RecordOf, Resources } from '@hangil/shared/resources';
import { after } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { sliced } from '../../platform/database/list';
import { groupBy } from '../../platform/group-by';
import type { ResourceService } from '../../platform/resource-service';
import { sheetColumns } from '../settings/list-service';
import { findUsersByEmail, isInvited } from '../users/service';
import { Registration } from './model';
import { PENDING_FOR } from './pending-registrations';

type Applicant = RecordOf<'registrations'>;

/** Not a ticket, which is its applicant's secret. */
const idOf = (email: string): string =>
  createHash('sha256').update(email).digest('hex').slice(0, 24);

/** A registration lasts a day, so all of them fit in memory. */
async function applicants(ctx: Context): Promise<Applicant[]> {
  const pending = await Registration.find({ expiresAt: { $gt: ctx.clock.now() } })
    .select('email learningLanguage contested createdAt expiresAt')
    .sort({ expiresAt: -1 })
    .lean();
  const byEmail = groupBy(pending, ({ email }) => email);
  // A school that hides who has an account stores these attempts too.
  for (const user of await findUsersByEmail([...byEmail.keys()]))
    if (!isInvited(user)) byEmail.delete(user.email);
  return [...byEmail].flatMap(([email, [latest, ...others]]) => {
    if (!latest) return [];
    const updatedAt = after(latest.expiresAt, -PENDING_FOR);
    return {
      id: idOf(email),
      email,
      learningLanguage: latest.learningLanguage,
      contested: others.length > 0 || latest.contested === true,
      createdAt: (latest.createdAt ?? updatedAt).toISOString(),
      updatedAt: updatedAt.toISOString(),
      expiresAt: latest.expiresAt.toISOString(),
    };
  });
}

export const registrationsResource: ResourceService<Resources['registrations'], Applicant> = {
  async list({ q, id }, slice, ctx) {
    const { sort } = slice;
    const terms = searchKey(q).split(' ');
    const field = (['email', 'createdAt', 'expiresAt'] as const).find((one) => one in sort) ?? 'id';
    const [direction = 1] = Object.values(sort);
    const rows = (await applicants(ctx))
      .filter((row) => id?.includes(row.id) ?? true)
      .filter(({ email }) => terms.every((term) => searchKey(email).includes(term)))
      .sort(
        (a, b) =>
          direction *
          (a[field].localeCompare(b[field], 'vi', { numeric: true }) || a.id.localeCompare(b.id)),
      );
    return { rows: sliced(rows, slice), total: rows.length };
  },
  find: async (id, _caller, ctx) => (await applicants(ctx)).find((row) => row.id === id) ?? null,
  present: (_ctx, rows) => rows,
  async remove(_ctx, { email }) {
    await Registration.deleteMany({ email });
  },
  columns: sheetColumns<Applicant>(({ value, time, flag, choice, common }) => [
    value('email'),
    choice('learningLanguage', common.languages),
    flag('contested'),
    time('createdAt'),
    time('expiresAt'),
  ]),
};
