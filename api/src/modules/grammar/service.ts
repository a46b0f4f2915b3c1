import type { Point } from '@hangil/shared/grammar/schemas';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { GroupStore } from '../content/service';
import { GrammarGroup, GrammarPoint, type PointRow } from './model';
import { rowById } from '../../platform/database/gathered';

type PointInput = InputOf<'grammar-items'>;

export const grammarGroups = new GroupStore('grammar', GrammarGroup, (groupId) =>
  GrammarPoint.deleteMany({ groupId }),
);

export function presentPoint(row: PointRow): Point {
  return {
    id: row._id.toString(),
    groupId: row.groupId.toString(),
    title: row.title,
    pattern: row.pattern,
    content: row.content,
    usage: row.usage,
    translations: {
      content: row.translations?.content ?? {},
      usage: row.translations?.usage ?? {},
    },
    examples: row.examples.map(({ text, translations = {}, accepted = [] }) => ({
      text,
      translations,
      accepted,
    })),
  };
}

export function pointSearchKey({
  title,
  pattern,
  content,
  translations,
}: Pick<PointInput, 'title' | 'pattern' | 'content' | 'translations'>): string {
  return searchKey(title, pattern, content, ...Object.values(translations?.content ?? {}));
}

export const findPoint: (id: string) => Promise<PointRow | null> = rowById(GrammarPoint);

export const findPoints = (ids: readonly Id[]): Promise<PointRow[]> =>
  GrammarPoint.find({ _id: { $in: ids } }).lean();

export const pointsOf = (groupId: Id | string): Promise<PointRow[]> =>
  GrammarPoint.find({ groupId }).sort({ position: 1 }).lean();

export async function pointIdsOf(groupId: Id): Promise<Id[]> {
  const rows = await GrammarPoint.find({ groupId }).sort({ position: 1 }).select('_id').lean();
  return rows.map(({ _id }) => _id);
}

export function createPoint(ctx: Context, input: PointInput): Promise<PointRow> {
  return inTransaction(async () => {
    const position = await grammarGroups.makeRoom(ctx, input.groupId);
    const row = await GrammarPoint.create({
      ...input,
      position,
      searchKey: pointSearchKey(input),
      ...stampsAt(ctx.clock.now()),
    });
    return row.toObject();
  });
}

export function updatePoint(
  ctx: Context,
  row: PointRow,
  changes: Partial<PointInput>,
): Promise<PointRow> {
  return inTransaction(async () => {
    const position = await grammarGroups.place(ctx, row, changes.groupId);
    const next = {
      ...changes,
      position,
      searchKey: pointSearchKey({ ...row, ...changes }),
      updatedAt: ctx.clock.now(),
    };
    return found(
      await GrammarPoint.findByIdAndUpdate(row._id, next, { returnDocument: 'after' }).lean(),
    );
  });
}

export function removePoint(ctx: Context, row: PointRow): Promise<void> {
  return inTransaction(async () => {
    await GrammarPoint.deleteOne({ _id: row._id });
    await grammarGroups.release(ctx, row);
  });
}
