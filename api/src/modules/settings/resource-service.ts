import { searchKey } from '@hangil/shared/language/search-key';
import type { RecordOf, Resources } from '@hangil/shared/resources';
import { matching, sliced } from '../../platform/database/list';
import type { ResourceService } from '../../platform/resource-service';
import { wording } from '../../platform/wording';
import { listSettings, storedKeys } from './service';
import { knownKey } from './values';

type Row = RecordOf<'settings'>;

/** A few dozen rows, most of them defaults that the database does not hold. */
async function allRows(): Promise<Row[]> {
  const stored = await storedKeys();
  return (await listSettings('admin')).map(({ key, value }) => ({
    id: key,
    key,
    value,
    known: knownKey(key) !== undefined,
    stored: stored.includes(key),
  }));
}

/** An uploaded favicon is longer than a spreadsheet's cell, and is no use to a search. */
const withoutPictures = (value: string): string => value.replace(/(data:image\/)[^"]+/, '$1…');

export const findSetting = async (key: string): Promise<Row | null> =>
  (await allRows()).find(({ id }) => id === key) ?? null;

/** Reading only: a change goes through the system module, which audits secrets by name. */
export const settingsResource: ResourceService<Resources['settings'], Row> = {
  async list({ q, id, known, stored }, slice) {
    const { sort } = slice;
    const terms = matching(q).searchKey?.$all ?? [];
    const field = sort.value ? 'value' : 'key';
    const direction = Object.values(sort)[0] ?? 1;
    const rows = (await allRows())
      .filter((row) => row.known === (known ?? row.known) && row.stored === (stored ?? row.stored))
      .filter(({ key }) => id?.includes(key) ?? true)
      .filter(({ key, value }) =>
        terms.every((term) => term.test(searchKey(key, withoutPictures(value)))),
      )
      .toSorted(
        (one, other) =>
          direction *
          (one[field].localeCompare(other[field], 'vi') || one.key.localeCompare(other.key)),
      );
    return { rows: sliced(rows, slice), total: rows.length };
  },
  find: findSetting,
  present: (_, rows) => rows,
  columns(_, language) {
    const words = wording[language].settingsSheet;
    return Promise.resolve([
      [words.key, ({ key }) => key],
      [words.value, ({ value }) => withoutPictures(value)],
      [words.source, ({ stored }) => (stored ? words.stored : words.default)],
    ]);
  },
};
