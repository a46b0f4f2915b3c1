import * as z from 'zod';
import type { Access } from '../users/roles';
import { id, instant, text } from '../validation/fields';

export type Change = 'create' | 'update' | 'remove';

/** A console resource: the API's CRUD router and the console's generator both work from it. */
export interface ResourceContract<
  Input extends z.ZodRawShape = z.ZodRawShape,
  Stored extends z.ZodObject = z.ZodObject,
  Filter extends z.ZodRawShape = z.ZodRawShape,
> {
  access: Exclude<Access, 'public' | 'signed-in'>;
  /** For records that are known by a name, and not by a generated id. */
  id?: z.ZodString;
  /** What a create takes; an update takes any part of it. It has no defaults: the model does. */
  input: z.ZodObject<Input>;
  /** For an input that outgrows the usual limit on a JSON body. */
  maxBodyBytes?: number;
  record: Stored;
  /** Filters beside `q` and `id`, which every list has. */
  filter: z.ZodObject<Filter>;
  sortable: readonly string[];
  /** The changes that its service leaves out, for which the console has no screen or button. */
  without?: readonly Change[];
  /** Its service has `columns`, so its list can be saved as a spreadsheet. */
  exportable?: true;
}

type CommonFilter = z.ZodObject<{
  q: z.ZodOptional<z.ZodString>;
  id: z.ZodOptional<z.ZodType<string[], string | string[]>>;
}>;

export const commonFilterOf = (anId: z.ZodString = id): CommonFilter =>
  z.object({
    q: text(0, 100).optional(),
    id: z.union([z.array(anId).max(1000), anId.transform((one) => [one])]).optional(),
  });

export const commonFilter = commonFilterOf();

export const storedRecord = z.object({ id, createdAt: instant, updatedAt: instant });

/** Filters for a list by its records' time: the school's days, both included. */
export const dayRange = z.object({ from: z.iso.date(), to: z.iso.date() }).partial();
export type DayRange = z.output<typeof dayRange>;
