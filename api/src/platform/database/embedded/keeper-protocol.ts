import { createHash } from 'node:crypto';
import type { Server } from 'node:net';
import * as z from 'zod';

/** What a new keeper tells the process that started it. */
export const keeperReport = z.union([
  z.object({ outcome: z.enum(['ready', 'busy']) }),
  z.object({ outcome: z.literal('failed'), reason: z.string() }),
]);
export type KeeperReport = z.output<typeof keeperReport>;

/** Tells this folder's keeper from whatever else has taken a port on record since. */
export const greetingFor = (password: string): string =>
  createHash('sha256').update(`keeper ${password}`).digest('hex');

export function portOf(server: Server): number {
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Not listening on a port');
  return address.port;
}
