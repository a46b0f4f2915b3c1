import { createHash } from 'node:crypto';
import { Types } from 'mongoose';
import type { Values } from './model';

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A second guard: no caller should hand over a secret in the first place. */
export const namesASecret = (name: string): boolean =>
  /password|secret|token|hash$|^pass$|(access|api|private)_?key/i.test(name);

const isPerson = (value: Values): boolean =>
  typeof value.id === 'string' && ('email' in value || 'avatarUrl' in value);

const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

function clean(value: unknown): unknown {
  if (typeof value === 'string')
    return value
      .replace(/(\/api\/media\/\w+)\?pass=[^\s"'<>\\]*/g, '$1')
      .replace(/(data:image\/[\w+.-]+)[;,][^"]{100,}/g, (all, type) => `${type} ${digestOf(all)}`);
  if (value instanceof Types.ObjectId) return value.toString();
  if (Array.isArray(value)) return value.map(clean);
  if (!isValues(value)) return value;
  // By id alone, so that their name goes with their account.
  return isPerson(value) ? value.id : cleaned(value);
}

/** At any depth, without secrets, people's names, inline pictures, and the links that are passes to paid media. */
export function cleaned(record: object): Values {
  const fields: [string, unknown][] = Object.entries(record);
  return Object.fromEntries(
    fields
      .filter(([name, value]) => !(namesASecret(name) && typeof value === 'string'))
      .filter(([name]) => !/^(image|audio|cover|avatar|picture|media|pay)Urls?$/.test(name))
      .map(([name, value]) => [name, clean(value)]),
  );
}
