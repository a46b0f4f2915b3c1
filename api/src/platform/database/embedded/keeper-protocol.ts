import { createHash } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import type { Server } from 'node:net';
import * as z from 'zod';
import { type DatabaseFiles, secretIn } from './files';

/** What a new keeper tells the process that started it. */
export const keeperReport = z.union([
  z.object({ outcome: z.enum(['ready', 'busy']) }),
  z.object({ outcome: z.literal('failed'), message: z.string() }),
]);
export type KeeperReport = z.output<typeof keeperReport>;

/**
 * Tells this folder's keeper from whatever else has the port on record. The path counts because
 * a copy of the folder has the same password, and must never be served the original's data.
 */
export async function greetingOf(files: DatabaseFiles): Promise<string> {
  const identity = `${await secretIn(files.password)} ${await realpath(files.store)}`;
  return createHash('sha256').update(identity).digest('hex');
}

export function portOf(server: Server): number {
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Not listening on a port');
  return address.port;
}
