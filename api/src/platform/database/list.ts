import { searchKey } from '@hangil/shared/language/search-key';
import type { Model, QueryFilter } from 'mongoose';

export interface Slice {
  skip: number;
  limit: number;
  sort: Record<string, 1 | -1>;
  /** A large field that the caller does not read. */
  without?: string;
}

export interface Listed<Row> {
  rows: Row[];
  total: number;
}

/** Alphabetical whatever the case, with Đ after D, and "Lesson 2" before "Lesson 10". */
const READING_ORDER = { locale: 'vi', numericOrdering: true };

/** Rows whose `searchKey` holds every word of `q`, as plain text. */
export function matching(q: string | undefined): { searchKey?: { $all: RegExp[] } } {
  const terms = searchKey(q).split(' ').filter(Boolean);
  const patterns = terms.map((term) => new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return patterns.length > 0 ? { searchKey: { $all: patterns } } : {};
}

/** One slice of the rows that match a search, a list of ids, and exact values for the rest. */
export async function listRows<Row>(
  model: Model<Row>,
  { q, id, ...exact }: { q?: string; id?: string[] } & Record<string, unknown>,
  { skip, limit, sort, without }: Slice,
): Promise<Listed<Row>> {
  const given = Object.entries(exact).filter(([, value]) => value !== undefined);
  const where: QueryFilter<unknown> = {
    ...Object.fromEntries(given),
    ...matching(q),
    ...(id && { _id: { $in: id } }),
  };
  const byText = Object.keys(sort).some((field) => model.schema.path(field)?.instance === 'String');
  const [rows, total] = await Promise.all([
    // The id breaks ties, so that pages neither repeat nor skip a row.
    model
      .find(where, without && { [without]: 0 }, byText ? { collation: READING_ORDER } : {})
      .sort({ ...sort, _id: Object.values(sort)[0] ?? 1 })
      .skip(skip)
      .limit(limit)
      .lean<Row[]>(),
    model.countDocuments(where),
  ]);
  return { rows, total };
}
