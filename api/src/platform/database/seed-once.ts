import { AsyncLocalStorage } from 'node:async_hooks';
import { defineModel } from './model';
import { inTransaction } from './transaction';

const Seeded = defineModel<{ _id: string }>('seeded', { _id: String });

const seeding = new AsyncLocalStorage<true>();

/** True inside `seedOnce`, so that what a seed adds can be told from the school's own. */
export const isSeeding = (): true | undefined => seeding.getStore();

/** Runs `add` once in the life of the database, so that later edits and deletions stand. */
export function seedOnce(key: string, add: () => Promise<unknown>): Promise<boolean> {
  return inTransaction(async () => {
    if (await Seeded.exists({ _id: key })) return false;
    await Seeded.create({ _id: key });
    await seeding.run(true, add);
    return true;
  });
}

export const isUnseeded = async (): Promise<boolean> => !(await Seeded.exists({}));
