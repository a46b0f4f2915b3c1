import mongoose from 'mongoose';
import { z } from 'zod';

const indexKeys = z.record(z.string(), z.union([z.literal(1), z.literal(-1)]));

/** Up front, because a transaction cannot wait for either. One command for each, since every start does it. */
export async function makeCollectionsAndIndexes(): Promise<void> {
  await Promise.all(
    Object.values(mongoose.models).map(async (model) => {
      const indexes = model.schema
        .indexes()
        .map(([keys, { unique, expireAfterSeconds, partialFilterExpression }]) => ({
          key: indexKeys.parse(keys),
          ...(unique && { unique: true }),
          ...(expireAfterSeconds !== undefined && { expireAfterSeconds }),
          ...(partialFilterExpression && { partialFilterExpression }),
        }));
      await (indexes.length > 0
        ? model.collection.createIndexes(indexes)
        : model.createCollection());
    }),
  );
}
