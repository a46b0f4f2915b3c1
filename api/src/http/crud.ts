import { download, endpoint, idParams } from '@hangil/shared/http/endpoint';
import { commonFilterOf, type ResourceContract } from '@hangil/shared/http/resource';
import * as z from 'zod';
import { found, parseOrRefuse } from '../platform/app-error';
import type { SignedIn } from '../platform/caller';
import type { Context } from '../platform/context';
import type { Listed, Slice } from '../platform/database/list';
import { inTransaction } from '../platform/database/transaction';
import type { Input, ResourceService, Stored } from '../platform/resource-service';
import { listQuery, MAX_PAGE, sliceOf } from './list-query';
import { type Route, routeFor } from './route';
import { sheetDownload } from './sheet-download';

/** Hears of each change, inside its transaction. It sees presented records, so never a secret. */
export type AuditHook = (
  ctx: Context,
  change: {
    actorId: string;
    action: 'create' | 'update' | 'delete';
    resource: string;
    recordId: string;
    before?: object;
    after?: object;
    /** The names of the fields that were set and that no record shows, such as a password. */
    secretsChanged?: string[];
  },
) => Promise<void>;

export const presentOne = async <Contract extends ResourceContract, Row>(
  ctx: Context,
  service: ResourceService<Contract, Row>,
  row: Row,
): Promise<Stored<Contract>> => found((await service.present(ctx, [row]))[0]);

/** The routes of the ra-data-simple-rest protocol for one resource. */
export function crudRoutes<Contract extends ResourceContract, Row>(
  name: string,
  contract: Contract,
  service: ResourceService<Contract, Row>,
  audit: AuditHook,
): Route[] {
  const { access, maxBodyBytes } = contract;
  const record: z.ZodType = contract.record;
  const input: Contract['input'] = contract.input;
  const changes: z.ZodObject = input.partial();
  const path = `/admin/${name}`;
  const commonFilter = commonFilterOf(contract.id);
  const one = {
    access,
    params: contract.id ? z.object({ id: contract.id }) : idParams,
    response: record,
  };

  const { create, update, remove, columns } = service;
  const present = (ctx: Context, row: Row): Promise<Stored<Contract>> =>
    presentOne(ctx, service, row);
  const load = async (ctx: Context, id: string, caller: SignedIn): Promise<Row> =>
    found(await service.find(id, caller, ctx));
  const list = (
    ctx: Context,
    caller: SignedIn,
    filter: object,
    slice: Slice,
  ): Promise<Listed<Row>> =>
    service.list(
      {
        ...commonFilter.parse(filter),
        ...parseOrRefuse<Contract['filter']>(contract.filter, filter),
      },
      slice,
      ctx,
      caller,
    );

  return [
    routeFor(
      `GET ${path}`,
      endpoint({
        summary: `List ${name}, with the total in Content-Range`,
        access,
        query: listQuery(contract),
        response: z.array(record),
      }),
      async ({ ctx, caller, query, language, setHeader }) => {
        const { filter = {} } = query;
        const slice = { ...sliceOf(query), language };
        const { rows, total } = await list(ctx, caller, filter, slice);
        const span = rows.length > 0 ? `${slice.skip}-${slice.skip + rows.length - 1}` : '*';
        setHeader('Content-Range', `${name} ${span}/${total}`);
        return service.present(ctx, rows);
      },
    ),
    // Before the route whose `{id}` would match it.
    columns &&
      routeFor(
        `GET ${path}/export`,
        endpoint({
          summary: `All of ${name} that match, as a spreadsheet`,
          access,
          query: listQuery(contract)
            .omit({ range: true })
            .extend({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
          response: download,
        }),
        async ({ ctx, caller, query, language }) => {
          // One query, since pages would repeat or skip a row when another arrives between them.
          const { rows } = await list(ctx, caller, query.filter ?? {}, {
            ...sliceOf(query),
            language,
            limit: 0,
          });
          const records: Stored<Contract>[] = [];
          for (let at = 0; at < rows.length; at += MAX_PAGE)
            records.push(...(await service.present(ctx, rows.slice(at, at + MAX_PAGE))));
          return sheetDownload(name, query.format, await columns(ctx, language), records);
        },
      ),
    routeFor(
      `GET ${path}/{id}`,
      endpoint({ summary: `Read one of ${name}`, ...one }),
      async ({ ctx, caller, params }) => present(ctx, await load(ctx, params.id, caller)),
    ),
    create &&
      routeFor(
        `POST ${path}`,
        endpoint({
          summary: `Add to ${name}`,
          access,
          status: 201,
          body: input,
          maxBodyBytes,
          response: record,
        }),
        ({ ctx, caller, body }) =>
          inTransaction(async () => {
            const after = await present(ctx, await create(ctx, body, caller));
            await audit(ctx, {
              actorId: caller.id,
              action: 'create',
              resource: name,
              recordId: after.id,
              after,
            });
            return after;
          }),
      ),
    update &&
      routeFor(
        `PUT ${path}/{id}`,
        endpoint({
          summary: `Change one of ${name}. Fields left out stay as they are`,
          ...one,
          body: changes,
          maxBodyBytes,
        }),
        ({ ctx, caller, params, body }) =>
          inTransaction(async () => {
            const row = await load(ctx, params.id, caller);
            const before = await present(ctx, row);
            // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `changes` is the input's own `partial()`, which Zod cannot type generically
            const given = body as Partial<Input<Contract>>;
            const after = await present(ctx, await update(ctx, row, given, caller));
            await audit(ctx, {
              actorId: caller.id,
              action: 'update',
              resource: name,
              recordId: after.id,
              before,
              after,
              secretsChanged: Object.keys(given).filter((field) => !(field in after)),
            });
            return after;
          }),
      ),
    remove &&
      routeFor(
        `DELETE ${path}/{id}`,
        endpoint({ summary: `Delete one of ${name}`, ...one }),
        ({ ctx, caller, params }) =>
          inTransaction(async () => {
            const row = await load(ctx, params.id, caller);
            const before = await present(ctx, row);
            // First, so that a deletion which erases personal details reaches this entry too.
            await audit(ctx, {
              actorId: caller.id,
              action: 'delete',
              resource: name,
              recordId: before.id,
              before,
            });
            await remove(ctx, row, caller);
            return before;
          }),
      ),
  ].filter((one) => one !== undefined);
}
