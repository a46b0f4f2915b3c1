import { commonFilterOf, type ResourceContract } from '@hangil/shared/http/resource';
import { jsonText } from '@hangil/shared/validation/fields';
import * as z from 'zod';
import type { Slice } from '../platform/database/list';

export const MAX_PAGE = 1000;

type ListQuery = z.ZodObject<{
  filter: z.ZodOptional<z.ZodType<object, string>>;
  range: z.ZodOptional<z.ZodType<[number, number], string>>;
  sort: z.ZodOptional<z.ZodType<[string, 'ASC' | 'DESC'], string>>;
}>;

/** The query of a list, as ra-data-simple-rest sends it. */
export function listQuery({ id, filter, sortable }: ResourceContract): ListQuery {
  const position = z.int().min(0);
  return z.object({
    filter: jsonText(z.strictObject({ ...commonFilterOf(id).shape, ...filter.shape })).optional(),
    range: jsonText(
      z.tuple([position, position]).refine(([first, last]) => first <= last),
    ).optional(),
    sort: jsonText(z.tuple([z.enum(['id', ...sortable]), z.enum(['ASC', 'DESC'])])).optional(),
  });
}

/** `getMany` sends no range, and gets as many rows as it can name. */
export function sliceOf({
  range: [first, last] = [0, MAX_PAGE - 1],
  sort: [field, order] = ['id', 'ASC'],
}: z.output<ListQuery>): Slice {
  return {
    skip: first,
    limit: Math.min(last - first + 1, MAX_PAGE),
    sort: { [field === 'id' ? '_id' : field]: order === 'ASC' ? 1 : -1 },
  };
}
