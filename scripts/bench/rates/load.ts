import { setTimeout as delay } from 'node:timers/promises';
import autocannon from 'autocannon';
import { headersOf, type Visitor } from '../rig/clients';
import type { ServerProcess } from '../rig/server-process';

const CONNECTIONS = 50;

export interface Load {
  name: string;
  server: ServerProcess;
  /** Turns count on from one measurement to the next, so that no write repeats another. */
  request: (turn: number) => {
    method?: 'POST' | 'PUT';
    path: string;
    visitor: Visitor;
    body?: object;
  };
}

export interface Rate {
  perSecond: number;
  /** Of the server's process, without the database's. */
  cpuMsEach: number;
}

let turns = 0;

export async function measure({ name, server, request }: Load, seconds: number): Promise<Rate> {
  let refusal = '';
  const before = await server.usage();
  const result = await autocannon({
    url: server.url,
    connections: CONNECTIONS,
    duration: seconds,
    sampleInt: 100,
    requests: [
      {
        setupRequest(defaults) {
          const { method = 'GET', path, visitor, body } = request((turns += 1));
          const headers = {
            ...headersOf(visitor),
            ...(body && { 'Content-Type': 'application/json' }),
          };
          return { ...defaults, method, path, headers, body: body && JSON.stringify(body) };
        },
        onResponse(status, body) {
          if (status >= 300) refusal = `${status} ${body}`;
        },
      },
    ],
  });
  const { non2xx, errors, duration, '2xx': answered } = result;
  if (non2xx + errors > 0 || answered === 0)
    throw new Error(
      `${name}: ${answered} succeeded, ${non2xx} were refused and ${errors} got no answer. ${refusal}`,
    );
  const { cpuMs } = await server.usage();
  await settle(server);
  return { perSecond: answered / duration, cpuMsEach: (cpuMs - before.cpuMs) / answered };
}

/** Waits for the requests that were in flight at the end, which would slow the next measurement. */
async function settle(server: ServerProcess): Promise<void> {
  for (let tries = 0; tries < 40; tries += 1) {
    const { cpuMs } = await server.usage();
    await delay(50);
    if ((await server.usage()).cpuMs - cpuMs < 5) return;
  }
}
