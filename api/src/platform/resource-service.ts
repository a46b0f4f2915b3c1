import type { commonFilter, ResourceContract } from '@hangil/shared/http/resource';
import type { Language } from '@hangil/shared/language/languages';
import type * as z from 'zod';
import type { SignedIn } from './caller';
import type { Context } from './context';
import type { Listed, Slice } from './database/list';

/** A number stays a number in the file, and text stays text. */
export type SheetColumn<Stored> = [
  header: string,
  cell: (record: Stored) => string | number | null | undefined,
];

export type Input<Contract extends ResourceContract> = z.output<Contract['input']>;
export type Stored<Contract extends ResourceContract> = z.output<Contract['record']> & {
  id: string;
};

/** What a module supplies to have its resource served. */
export interface ResourceService<Contract extends ResourceContract, Row> {
  list: (
    filter: z.output<typeof commonFilter> & z.output<Contract['filter']>,
    slice: Slice,
    ctx: Context,
    caller: SignedIn,
  ) => Promise<Listed<Row>>;
  /** Every route for one record loads it here, so this is where to hide one from its caller. */
  find: (id: string, caller: SignedIn, ctx: Context) => Promise<Row | null>;
  /** A resource has no route for any of these three that it leaves out. */
  create?: (ctx: Context, input: Input<Contract>, caller: SignedIn) => Promise<Row>;
  update?: (
    ctx: Context,
    row: Row,
    changes: Partial<Input<Contract>>,
    caller: SignedIn,
  ) => Promise<Row>;
  remove?: (ctx: Context, row: Row, caller: SignedIn) => Promise<void>;
  /** A page at a time, so that related data takes one query and not one for each row. */
  present: (ctx: Context, rows: Row[]) => Stored<Contract>[] | Promise<Stored<Contract>[]>;
  /** Gives it a route that exports its list. */
  columns?: (ctx: Context, language: Language) => Promise<SheetColumn<Stored<Contract>>[]>;
}
