import { randomUUID } from 'node:crypto';
import mongoose, { Types } from 'mongoose';
import * as z from 'zod';

/** The stored row behind a record, in whichever collection holds it. */
export async function storedRow(resource: string, { id, email }: { id: string; email?: string }) {
  const _id = Types.ObjectId.isValid(id) ? new Types.ObjectId(id) : id;
  // A registration is known by its address. A review has its writer's id, and a report that of what was reported.
  const namesake = mongoose.models[resource.replaceAll('-', '')];
  for (const model of namesake ? [namesake] : Object.values(mongoose.models)) {
    const row = await model.collection.findOne((email ? { email } : { _id }) as object);
    if (row) return { model, row };
  }
  throw new Error(`No collection holds ${id}.`);
}

type Stored = Awaited<ReturnType<typeof storedRow>>;

function another(value: unknown, at: number): unknown {
  if (Array.isArray(value)) return value.map((one) => another(one, at));
  if (value instanceof Types.ObjectId) return new Types.ObjectId();
  if (typeof value !== 'string') return value;
  return value.includes('@') ? `${at}${value}` : `${value}${randomUUID().slice(0, 8)}`;
}

/** Stores more rows like this one, which differ only where an index says they must. */
export async function multiply({ model, row }: Stored, count: number) {
  const unique = model.schema
    .indexes()
    .flatMap(([keys, options]) => (options.unique ? Object.keys(keys).slice(-1) : []))
    .concat('_id', 'email')
    .filter((field) => field in row);
  const copies = Array.from({ length: count }, (_, at) => ({
    ...row,
    ...Object.fromEntries(unique.map((field) => [field, another(row[field], at)])),
  }));
  await model.collection.insertMany(copies);
  return copies.map(({ _id }) => _id);
}

/** Values that a field may hold, in an order that is neither theirs nor its reverse. */
export function valuesFor({ model }: Stored, field: string, schema: z.ZodType | undefined) {
  const inner = schema instanceof z.ZodNullable ? schema.unwrap() : schema;
  if (inner instanceof z.ZodEnum) {
    const [first, second] = inner.options.map(String).toSorted();
    return [second, first, second];
  }
  const days = [20, 3, 100];
  return {
    String: ['dz 10', 'Dz 9', 'đa'].map((text) =>
      field === 'email' ? `${text}@example.com` : text,
    ),
    Number: days,
    Boolean: [true, false, true],
    Date: days.map((day) => new Date(Date.UTC(2028, 0, day))),
    ObjectId: ['b', 'a', 'c'].map((digit) => new Types.ObjectId(digit.repeat(24))),
  }[model.schema.path(field)?.instance];
}
