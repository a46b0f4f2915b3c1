import { defineModel } from './model';
import { inTransaction } from './transaction';

const Seeded = defineModel<{ _id: string }>('seeded', { _id: String });

/** Runs `add` once in the life of the database, so that later edits and deletions stand. */
export function seedOnce(key: string, add: () => Promise<unknown>): Promise<boolean> {
  return inTransaction(async () => {
    if (await Seeded.exists({ _id: key })) return false;
    await Seeded.create({ _id: key });
    await add();
    return true;
  });
}

export const isUnseeded = async (): Promise<boolean> => !(await Seeded.exists({}));
