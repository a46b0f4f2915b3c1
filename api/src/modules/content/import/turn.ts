import { defineModel } from '../../../platform/database/model';

const ImportTurn = defineModel<{ _id: string; count: number }>('importturns', {
  _id: String,
  count: Number,
});

/**
 * Makes overlapping imports conflict, in any process, so that the later one starts again and finds
 * the first one's work. Otherwise a double click would make the same new group twice.
 */
export async function takeTurn(): Promise<void> {
  await ImportTurn.updateOne({ _id: 'content' }, { $inc: { count: 1 } }, { upsert: true });
}
