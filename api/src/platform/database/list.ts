import type { Paging } from '@hangil/shared/http/endpoint';
import type { Language } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import type { Model, QueryFilter } from 'mongoose';

export interface Slice {
  skip: number;
  limit: number;
  sort: Record<string, 1 | -1>;
  /** A large field that the caller does not read. */
  without?: string;
  /** The reader's, by whose translation of a name the rows are sorted. */
  language?: Language;
}

export interface Listed<Row> {
  rows: Row[];
  total: number;
}

export const sliceFor = ({ page, perPage }: Paging, sort: Slice['sort']): Slice => ({
  skip: (page - 1) * perPage,
  limit: perPage,
  sort,
});

/** For a list that is already in memory, and in order. A limit of 0 means all. */
export const sliced = <Row>(rows: Row[], { skip, limit }: Slice): Row[] =>
  rows.slice(skip, limit > 0 ? skip + limit : undefined);

export const pageIn = <Row>(rows: Row[], paging: Paging): Row[] =>
  sliced(rows, sliceFor(paging, {}));

/** Alphabetical whatever the case, with Đ after D, and "Lesson 2" before "Lesson 10". */
const READING_ORDER = { locale: 'vi', numericOrdering: true };
export const inReadingOrder = new Intl.Collator(READING_ORDER.locale, { numeric: true });

/** Rows whose `searchKey` holds every word of `q`, as plain text. */
export function matching(q: string | undefined): { searchKey?: { $all: RegExp[] } } {
  const terms = searchKey(q).split(' ').filter(Boolean);
  const patterns = terms.map((term) => new RegExp(term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')));
  return patterns.length > 0 ? { searchKey: { $all: patterns } } : {};
}

/** The same search, of a row that is already in memory, by its texts. */
export function isFoundBy(q: string | undefined): (...texts: (string | undefined)[]) => boolean {
  const terms = searchKey(q).split(' ');
  return (...texts) => {
    const key = searchKey(...texts);
    return terms.every((term) => key.includes(term));
  };
}

function inTranslatedOrder<Row>(
  model: Model<Row>,
  where: QueryFilter<unknown>,
  { skip, limit, sort: { name: direction = 1 }, without, language }: Slice,
): Promise<Row[]> {
  const rows = model
    .aggregate<Row>()
    .match(model.find(where).cast())
    .addFields({ shownName: { $ifNull: [`$translations.name.${language}`, '$name'] } })
    .sort({ shownName: direction, _id: direction })
    .skip(skip)
    .collation(READING_ORDER);
  if (limit > 0) rows.limit(limit);
  return rows.project({ shownName: 0, ...(without && { [without]: 0 }) }).exec();
}

/** One slice of the rows that match a search, a list of ids, and exact values for the rest. */
export async function listRows<Row>(
  model: Model<Row>,
  { q, id, ...exact }: { q?: string; id?: string[] } & Record<string, unknown>,
  slice: Slice,
): Promise<Listed<Row>> {
  const given = Object.entries(exact).filter(([, value]) => value !== undefined);
  const where: QueryFilter<unknown> = {
    ...Object.fromEntries(given),
    ...matching(q),
    ...(id && { _id: { $in: id } }),
  };
  const { skip, limit, sort, without, language } = slice;
  const byTranslation = sort.name && language && model.schema.path(`translations.name.${language}`);
  const byText = Object.keys(sort).some((field) => model.schema.path(field)?.instance === 'String');
  const [rows, total] = await Promise.all([
    // The id breaks ties, so that pages neither repeat nor skip a row.
    byTranslation
      ? inTranslatedOrder(model, where, slice)
      : model
          .find(where, without && { [without]: 0 }, byText ? { collation: READING_ORDER } : {})
          .sort({ ...sort, _id: Object.values(sort)[0] ?? 1 })
          .skip(skip)
          .limit(limit)
          .lean<Row[]>(),
    model.countDocuments(where),
  ]);
  return { rows, total };
}
