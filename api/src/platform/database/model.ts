import type { ByLanguage } from '@hangil/shared/language/languages';
import mongoose, {
  type IndexDefinition,
  type IndexOptions,
  type Model,
  Schema,
  type SchemaDefinition,
  type Types,
} from 'mongoose';
import { watch } from './revisions';

// Nothing may touch the database before its format has been checked.
mongoose.set('autoCreate', false);
mongoose.set('autoIndex', false);
mongoose.set('bufferCommands', false);
mongoose.set('strictQuery', 'throw');

export type Id = Types.ObjectId;

/** A row that the console lists. The times come from the injected clock, not from Mongoose. */
export interface Stamped {
  _id: Id;
  createdAt: Date;
  updatedAt: Date;
}

export const stampFields = {
  createdAt: { type: Date, required: true },
  updatedAt: { type: Date, required: true },
} as const;

export const stampsAt = (now: Date): Omit<Stamped, '_id'> => ({ createdAt: now, updatedAt: now });

export function presentStamps(row: Stamped): Record<'id' | 'createdAt' | 'updatedAt', string> {
  return {
    id: row._id.toString(),
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export const textsField = { vi: String, en: String, ko: String } as const;

/** A row with a name and a description, and perhaps their translations. */
export interface Described extends Stamped {
  name: string;
  description: string;
  translations?: { name?: ByLanguage; description?: ByLanguage };
}

export const presentDescribed = ({
  _id,
  name,
  description,
  translations,
}: Described): {
  id: string;
  name: string;
  description: string;
  translations: Record<'name' | 'description', ByLanguage>;
} => ({
  id: _id.toString(),
  name,
  description,
  translations: { name: translations?.name ?? {}, description: translations?.description ?? {} },
});

type Index = [IndexDefinition, IndexOptions?];

/** Only tidies up. Whether a row still counts is always decided from the injected clock. */
export const REMOVE_WHEN_EXPIRED: Index = [{ expiresAt: 1 }, { expireAfterSeconds: 0 }];

/** For an index of only the rows that have this field. */
export const having = (field: string): IndexOptions => ({
  partialFilterExpression: { [field]: { $exists: true } },
});

export function defineModel<Row>(
  collection: string,
  fields: SchemaDefinition<Row>,
  indexes: Index[] = [],
): Model<Row> {
  const schema = new Schema<Row>(fields, { versionKey: false, minimize: false });
  for (const [keys, options] of indexes) schema.index(keys, options);
  watch(schema, collection);
  return mongoose.model<Row>(collection, schema, collection);
}
