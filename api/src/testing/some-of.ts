import { createHash } from 'node:crypto';

/** With THOROUGH=true, tests that sample their cases take them all, and several minutes. */
export const THOROUGH = process.env.THOROUGH === 'true';

export const seedOf = (name: string) =>
  createHash('sha256').update(name).digest().readUInt32BE() >>> 1;

/** A few of the cases, always the same for one name, so that many routes cover them all between them. */
export function someOf<Case>(cases: readonly Case[], count: number, name: string): Case[] {
  const first = THOROUGH ? 0 : seedOf(name) % (cases.length || 1);
  return [...cases.slice(first), ...cases.slice(0, first)].slice(0, THOROUGH ? undefined : count);
}
