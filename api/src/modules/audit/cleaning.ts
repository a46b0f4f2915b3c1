import { createHash } from 'node:crypto';
import { Types } from 'mongoose';
import type { Values } from './model';

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** A second guard: no caller should hand over a secret in the first place. */
const namesASecret = (name: string): boolean =>
  /password|secret|token|hash$|^pass$|(access|api|private)_?key/i.test(name);

/** A setting of the school's own has any name, and in a record `key` alone is no secret. */
export const isSecretSetting = (key: string): boolean =>
  namesASecret(key) || /key$|(^|[^a-z])(pass|pwd)([^a-z]|$)/i.test(key);

const isPerson = (value: Values): boolean =>
  typeof value.id === 'string' && ('email' in value || 'avatarUrl' in value);

const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

/** A setting's value is text, which may be JSON with a secret among its fields. */
function withoutSecretFields(text: string): string {
  if (!/^\s*[[{]/.test(text)) return text;
  let hidden = false;
  try {
    const rest: unknown = JSON.parse(text, (name, value: unknown) => {
      const secret = isSecretSetting(name) && typeof value !== 'boolean';
      hidden ||= secret;
      return secret ? undefined : value;
    });
    return hidden ? JSON.stringify(rest) : text;
  } catch {
    return text;
  }
}

/** A setting as its entry may hold it. */
export function cleanedSetting(setting: object | undefined): object | undefined {
  if (!isValues(setting) || typeof setting.value !== 'string') return setting;
  const value = withoutSecretFields(setting.value)
    .replace(/(:\/\/[^\s/:@"]*):[^\s/"]+@/g, '$1:***@')
    .replace(/([?&]([\w-]+)=)[^\s&"\\]+/g, (all, start: string, name: string) =>
      isSecretSetting(name) ? `${start}***` : all,
    );
  return { ...setting, value };
}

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
