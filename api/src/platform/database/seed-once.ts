import { AsyncLocalStorage } from 'node:async_hooks';
import { defineModel } from './model';
import { inTransaction } from './transaction';

/** The ids of what a part added, by the names that other parts know them by. */
export type Made = Record<string, string>;

const Seeded = defineModel<{ _id: string; made?: [string, string][] }>('seeded', {
  _id: String,
  made: { type: [[String]], default: undefined },
});

const seeding = new AsyncLocalStorage<true>();

/** True inside `seedOnce`, so that what a seed adds can be told from the school's own. */
export const isSeeding = (): true | undefined => seeding.getStore();

/** Runs `add` once in the life of the database, so that later edits and deletions stand. */
export function seedOnce(key: string, add: () => Promise<Made | void>): Promise<boolean> {
  return inTransaction(async () => {
    if (await Seeded.exists({ _id: key })) return false;
    await Seeded.create({ _id: key });
    const made = await seeding.run(true, add);
    if (made) await Seeded.updateOne({ _id: key }, { made: Object.entries(made) });
    return true;
  });
}

/** By id and not by title, so that a record is found after a teacher has renamed it. It may be gone. */
export const madeBySeeds = async (): Promise<Map<string, string>> =>
  new Map((await Seeded.find().lean()).flatMap(({ made = [] }) => made));

/** The id that was seeded under this name, unless the school has deleted it. */
export async function stillSeeded(
  name: string,
  exists: (id: string) => Promise<boolean>,
): Promise<string | undefined> {
  const id = (await madeBySeeds()).get(name);
  return id && (await exists(id)) ? id : undefined;
}

export const isUnseeded = async (): Promise<boolean> => !(await Seeded.exists({}));
