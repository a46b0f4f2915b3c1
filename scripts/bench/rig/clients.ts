import { type Client, createClient } from '@hangil/shared/http/client';
import { type Connection, send } from '@hangil/shared/http/transport';
import wording from '@hangil/shared/messages/en.json';
import * as z from 'zod';

export interface Visitor {
  token?: string;
  /** As the proxy in front would report it. */
  address: string;
}

/** A different one for each number, from the block that is set aside for benchmarks. */
export const addressOf = (number: number): string =>
  `198.${18 + ((number >> 16) & 1)}.${(number >> 8) & 255}.${number & 255}`;

export const headersOf = ({ token, address }: Visitor): Record<string, string> => ({
  'X-Forwarded-For': address,
  ...(token && { Authorization: `Bearer ${token}` }),
});

const connectionOf = (url: string, { token, address }: Visitor): Connection => ({
  fetch(path, init) {
    const headers = new Headers(init.headers);
    headers.set('X-Forwarded-For', address);
    return fetch(url + path, { ...init, headers });
  },
  token: () => token ?? null,
  language: () => 'en',
  wording: () => wording.requestErrors,
  onUnauthenticated: () => {},
});

/** The front ends' own client, which throws unless the answer is a success. */
export const clientOf = (url: string, visitor: Visitor): Client =>
  createClient(connectionOf(url, visitor));

const record = z.object({ id: z.string() });

/** Adds one of the console's records, or changes `resource/id`, and returns its id. */
export async function saveRecord(
  url: string,
  visitor: Visitor,
  place: string,
  fields: object,
): Promise<string> {
  const request = { method: place.includes('/') ? 'PUT' : 'POST', body: JSON.stringify(fields) };
  const { body } = await send(connectionOf(url, visitor), `/api/admin/${place}`, request);
  return record.parse(body).id;
}
