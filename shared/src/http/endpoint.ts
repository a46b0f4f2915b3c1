import * as z from 'zod';
import type { Access } from '../users/roles';
import { id, text } from '../validation/fields';

export interface Endpoint<
  Who extends Access = Access,
  Params extends z.ZodObject = z.ZodObject,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodObject = z.ZodObject,
  Response extends z.ZodType = z.ZodType,
> {
  summary: string;
  access: Who;
  params: Params;
  query: Query;
  body: Body;
  /** `z.void()` for no content, `download` for a file. */
  response: Response;
  /** Makes the request multipart, with one `file` beside the body's fields. */
  upload?: { maxBytes: number };
  /** For a JSON body that outgrows the usual limit. */
  maxBodyBytes?: number;
  /** Keeps the body's bytes for the handler, since a signature covers them. */
  rawBody?: true;
  /** Leaves the body unread, for a caller that sends a form whose content does not matter. */
  ignoresBody?: true;
  status?: 201 | 204;
  /** Checks a secret or sends mail, so the stricter limit that all processes share applies. */
  sensitive?: true;
  openDuringMaintenance?: true;
}

const nothing = z.object({});
type Nothing = typeof nothing;

/** Declares one route. `access` has no default, so a route that omits it does not compile. */
export function endpoint<
  Who extends Access,
  Response extends z.ZodType,
  Params extends z.ZodObject = Nothing,
  Query extends z.ZodObject = Nothing,
  Body extends z.ZodObject = Nothing,
>(
  declared: Omit<Endpoint<Who, Params, Query, Body, Response>, 'params' | 'query' | 'body'> & {
    params?: Params;
    query?: Query;
    body?: Body;
  },
): Endpoint<Who, NoInfer<Params>, NoInfer<Query>, NoInfer<Body>, Response>;
export function endpoint(declared: Omit<Endpoint, 'params' | 'query' | 'body'>): Endpoint {
  return { params: nothing, query: nothing, body: nothing, ...declared };
}

export const download = z.instanceof(Blob);
export const idParams = z.object({ id });

export const MAX_PER_PAGE = 100;

export const pageQuery = z.object({
  page: z.int().min(1).default(1),
  perPage: z.int().min(1).max(MAX_PER_PAGE).default(24),
  q: text(0, 100).optional(),
});

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ items: z.array(item), total: z.int() });
}

export type Paging = Pick<z.output<typeof pageQuery>, 'page' | 'perPage'>;
