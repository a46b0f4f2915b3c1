import { isDeepStrictEqual } from 'node:util';
import type { Difference, Shown } from '@hangil/shared/audit/contract';
import { hunksOf } from '@hangil/shared/audit/hunks';
import { plainTextOf } from '../../platform/html-text';
import { isValues } from './cleaning';
import type { Values } from './model';
import { clipped, textDifferences } from './text-differences';

type Path = Difference['path'];

/** They change with everything else, or never. */
const UNTOLD = new Set(['id', 'key', 'createdAt', 'updatedAt']);
const LONGEST_PLAIN_LIST = 30;

const isEmpty = (value: unknown): boolean => (value ?? '') === '';
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const idOf = (item: unknown): string | undefined =>
  isValues(item) && typeof item.id === 'string' ? item.id : undefined;
const keyOf = (item: unknown): string => idOf(item) ?? JSON.stringify(item);
const isPlain = (list: unknown[]): boolean =>
  list.length <= LONGEST_PLAIN_LIST && list.every((item) => typeof item !== 'object');

function shown(value: unknown): Shown {
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value))
    return value.length > 0 ? value.map((one) => clipped(String(one), 0, 100)) : null;
  if (typeof value === 'string') return clipped(value) || null;
  return typeof value === 'number' || typeof value === 'boolean' ? value : null;
}

/** A section, unit or question that comes or goes is told by its name, not by all that it holds. */
function inShort(item: unknown): unknown {
  if (!isValues(item) || !idOf(item)) return item;
  return [item.name, item.title, item.text, item.script].find((one) => !isEmpty(one)) ?? item;
}

/** Items are matched by id, or else by content, so that one insertion is one difference. */
function listDifferences(before: unknown[], after: unknown[], path: Path): Difference[] {
  const hunks = hunksOf(before.map(keyOf), after.map(keyOf));
  const placeBefore = new Map(before.map((item, at) => [idOf(item), at]));
  const idsAfter = new Set(after.map(idOf));
  const placeOf = (item: unknown): number | undefined =>
    idOf(item) ? placeBefore.get(idOf(item)) : undefined;
  const found = after.flatMap((item, at) => {
    const was = placeOf(item);
    return was === undefined ? [] : differences(before[was], item, [...path, at + 1]);
  });

  for (const hunk of hunks) {
    const removed = before
      .slice(...hunk.before)
      .map((item, at) => ({ item, place: hunk.before[0] + at + 1 }))
      .filter(({ item }) => !idOf(item) || !idsAfter.has(idOf(item)));
    for (const [at, item] of after.slice(...hunk.after).entries()) {
      const [here, was] = [hunk.after[0] + at + 1, placeOf(item)];
      const replaced = was === undefined && removed.shift();
      if (was !== undefined) found.push(...differences(was + 1, here, [...path, here, 'position']));
      else if (replaced) found.push(...differences(replaced.item, item, [...path, here]));
      else found.push(...differences(null, inShort(item), [...path, here]));
    }
    for (const { item, place } of removed)
      found.push(...differences(inShort(item), null, [...path, place]));
  }
  const placeIn = (one: Difference): number => Number(one.path[path.length]);
  return found.toSorted((one, other) => placeIn(one) - placeIn(other));
}

function differences(before: unknown, after: unknown, path: Path): Difference[] {
  if (isDeepStrictEqual(before, after) || (isEmpty(before) && isEmpty(after))) return [];
  if (isValues(before) || isValues(after)) {
    const [old, now] = [isValues(before) ? before : {}, isValues(after) ? after : {}];
    return [...new Set([...Object.keys(now), ...Object.keys(old)])]
      .filter((name) => !UNTOLD.has(name))
      .flatMap((name) => differences(old[name], now[name], [...path, name]));
  }
  if (!isPlain(listOf(before)) || !isPlain(listOf(after)))
    return listDifferences(listOf(before), listOf(after), path);
  if (typeof before === 'string' && typeof after === 'string')
    return textDifferences(before, after).map(([old, now]) => ({
      path,
      before: old || null,
      after: now || null,
    }));
  const [old, now] = [shown(before), shown(after)];
  return isDeepStrictEqual(old, now) ? [] : [{ path, before: old, after: now }];
}

/** A setting's value is text, which may be JSON. A number stays text, since it may be a phone's. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' && /^(\{|true$|false$)/.test(value)
      ? JSON.parse(value)
      : value;
  } catch {
    return value;
  }
}

const wordsOf = (html: unknown): unknown => (typeof html === 'string' ? plainTextOf(html) : html);

/** Every value that differs between two records, down to the question or the sentence. */
export function differencesOf(before: Values = {}, after: Values = {}): Difference[] {
  // An article's markup is shown only when nothing else of it changed.
  const reworded = wordsOf(before.html) !== wordsOf(after.html);
  const readable = (record: Values): Values => ({
    ...record,
    value: parsed(record.value),
    ...(reworded && { html: wordsOf(record.html) }),
  });
  return differences(readable(before), readable(after), []);
}
