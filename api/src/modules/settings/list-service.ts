import type { DayRange } from '@hangil/shared/http/resource';
import type { Language } from '@hangil/shared/language/languages';
import { addDays, startOfDay } from '@hangil/shared/study/day';
import type { Context } from '../../platform/context';
import type { SheetColumn } from '../../platform/resource-service';
import { type Cells, cellsFor } from '../../platform/sheets/cells';
import { readSettings } from './service';

export type Columns<Stored> = (ctx: Context, language: Language) => Promise<SheetColumn<Stored>[]>;

/** A resource's `columns`. `declare` runs once for an export, so it may load a look-up. */
export function sheetColumns<Stored>(
  declare: (
    cells: Cells,
  ) => SheetColumn<NoInfer<Stored>>[] | Promise<SheetColumn<NoInfer<Stored>>[]>,
): Columns<Stored> {
  return async (ctx, language) => declare(cellsFor(language, (await readSettings(ctx)).timezone));
}

/** The condition that a time falls on these days of the school's, both included. */
export async function withinDays(
  ctx: Context,
  { from, to }: DayRange,
): Promise<{ $gte?: Date; $lt?: Date } | undefined> {
  if (!from && !to) return undefined;
  const { timezone } = await readSettings(ctx);
  return {
    ...(from && { $gte: startOfDay(timezone, from) }),
    ...(to && { $lt: startOfDay(timezone, addDays(to, 1)) }),
  };
}
