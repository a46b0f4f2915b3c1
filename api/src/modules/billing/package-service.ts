import { LEAST_PRICE, PACKAGE_TYPES, USUAL_DAYS } from '@hangil/shared/billing/constants';
import type { SalePackage } from '@hangil/shared/billing/schemas';
import type { Paging } from '@hangil/shared/http/endpoint';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf, Resources } from '@hangil/shared/resources';
import { fieldError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows, pageIn } from '../../platform/database/list';
import { presentStamps, stampsAt } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { sheetColumns } from '../settings/list-service';
import { Package, type PackageRow } from './model';
import { presentPackage } from './presenter';

type PackageInput = InputOf<'packages'>;

/** Refuses a package that cannot be sold, and returns the fields that follow from the rest. */
function checked({
  type,
  price,
  durationDays,
  name,
  description,
}: PackageInput): Pick<PackageRow, 'durationDays' | 'searchKey'> {
  if (type === 'trial' && price > 0) throw fieldError('price', 'trialIsFree');
  if (type !== 'trial' && price < LEAST_PRICE) throw fieldError('price', 'leastPrice');
  const isFixed = type === 'trial' || type === 'forever';
  return {
    durationDays: (!isFixed && durationDays) || USUAL_DAYS[type],
    searchKey: searchKey(name, description),
  };
}

export async function createPackage(ctx: Context, input: PackageInput): Promise<PackageRow> {
  return (
    await Package.create({ ...input, ...checked(input), ...stampsAt(ctx.clock.now()) })
  ).toObject();
}

/** Orders and periods keep their own copy of a package, so neither an edit nor a deletion reaches them. */
export const packagesResource: ResourceService<Resources['packages'], PackageRow> = {
  list: (filter, slice) => listRows(Package, filter, slice),
  find: (id) => Package.findById(id).lean(),
  create: createPackage,
  columns: sheetColumns(({ value, choice, flag, common, stamps }) => [
    value('name'),
    value('description'),
    choice('type', common.packageTypes),
    value('durationDays'),
    value('price'),
    value('extraLanguagePrice'),
    flag('onSale'),
    ...stamps,
  ]),
  async update(ctx, before, changes) {
    const retyped = changes.type !== undefined && changes.type !== before.type;
    const next = { ...before, ...(retyped && { durationDays: null }), ...changes };
    return found(
      await Package.findByIdAndUpdate(
        before._id,
        { ...changes, ...checked(next), updatedAt: ctx.clock.now() },
        { returnDocument: 'after' },
      ).lean(),
    );
  },
  async remove(_ctx, { _id }) {
    await Package.deleteOne({ _id });
  },
  present: (_ctx, rows) =>
    rows.map((row) => ({ ...presentPackage(row), ...presentStamps(row), onSale: row.onSale })),
};

export async function packagesOnSale({
  page,
  perPage,
  q,
}: Paging & { q?: string }): Promise<{ items: SalePackage[]; total: number }> {
  // A school has a handful, and their order is that of their types.
  const { rows, total } = await listRows(
    Package,
    { q, onSale: true },
    { skip: 0, limit: 0, sort: { price: 1 } },
  );
  const byType = rows.toSorted(
    (a, b) => PACKAGE_TYPES.indexOf(a.type) - PACKAGE_TYPES.indexOf(b.type),
  );
  return { items: pageIn(byType, { page, perPage }).map(presentPackage), total };
}
