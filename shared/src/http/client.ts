import type * as z from 'zod';
import type { RouteKey, Routes } from '../contract';
import { type Answer, type Connection, type OnProgress, send } from './transport';

/** Absent where the route has no such part, and optional where none of its fields is required. */
type Part<Name extends string, Schema extends z.ZodObject> = keyof Schema['shape'] extends never
  ? Partial<Record<Name, never>>
  : object extends z.input<Schema>
    ? Partial<Record<Name, z.input<Schema>>>
    : Record<Name, z.input<Schema>>;

type CallOf<Key extends RouteKey> = Part<'params', Routes[Key]['params']> &
  Part<'query', Routes[Key]['query']> &
  Part<'body', Routes[Key]['body']> & {
    file?: File;
    signal?: AbortSignal;
    onProgress?: OnProgress;
  };

export type ResponseOf<Key extends RouteKey> = z.output<Routes[Key]['response']>;

/** Calls a route by its name. The contract is imported as types only, so it adds no code. */
export type Client = <Key extends RouteKey>(
  key: Key,
  ...call: object extends CallOf<Key> ? [call?: CallOf<Key>] : [call: CallOf<Key>]
) => Promise<ResponseOf<Key>>;

interface Call {
  params?: object;
  query?: object;
  body?: object;
  file?: File;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const textFields = (values: object = {}): [string, string][] =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => [name, String(value)]);

function encodeBody({ body, file }: Call): string | FormData | undefined {
  if (!file) return body && JSON.stringify(body);
  const form = new FormData();
  for (const [name, value] of textFields(body)) form.set(name, value);
  form.set('file', file);
  return form;
}

function perform(connection: Connection, key: string, call: Call = {}): Promise<Answer> {
  const [method, template = ''] = key.split(' ');
  const path = textFields(call.params).reduce(
    (filled, [name, value]) => filled.replace(`{${name}}`, encodeURIComponent(value)),
    template,
  );
  const query = new URLSearchParams(textFields(call.query)).toString();
  const url = `/api${path}${query && `?${query}`}`;
  return send(connection, url, {
    method,
    body: encodeBody(call),
    signal: call.signal,
    onProgress: call.onProgress,
  });
}

export function createClient(connection: Connection): Client {
  return async <Key extends RouteKey>(key: Key, ...[call]: [call?: Call]) => {
    const { body } = await perform(connection, key, call);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the server's handler is typed by the same contract
    return body as ResponseOf<Key>;
  };
}
