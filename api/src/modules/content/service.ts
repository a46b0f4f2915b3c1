import type { ContentKind } from '@hangil/shared/content/constants';
import type { GroupListQuery, GroupSummary } from '@hangil/shared/content/schemas';
import type { Language } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import { hasAccess } from '@hangil/shared/users/roles';
import type { Model } from 'mongoose';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Listed, listRows, type Slice, sliceFor } from '../../platform/database/list';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import type { SheetColumn } from '../../platform/resource-service';
import { accessOf, assertAccess } from '../billing/service';
import { sheetColumns } from '../settings/list-service';
import { announce } from './change-service';
import { type GroupRow, OWN_PUBLISHED, type Published } from './model';
import { presentGroup, presentGroupRecord } from './presenter';
import { catalogueColumns } from './sheet-service';
import { rowById } from '../../platform/database/gathered';

export {
  defineGroupModel,
  type GroupRow,
  OWN_PUBLISHED,
  type Published,
  publishedFields,
} from './model';
export { presentGroup, presentPublished } from './presenter';

type GroupInput = InputOf<'vocabulary-groups'>;
type Item = { _id: Id; groupId: Id; position: number };

function keyOf({
  name,
  description,
  translations,
}: Pick<GroupInput, 'name' | 'description' | 'translations'>): string {
  return searchKey(
    name,
    description,
    ...Object.values(translations?.name ?? {}),
    ...Object.values(translations?.description ?? {}),
  );
}

/** Learners see what is published; staff can look at a draft as a learner would. */
export function visibleTo<Row extends Published>(
  visitor: Caller | undefined,
  row: Row | null,
): Row {
  return found(row?.status === 'published' || hasAccess(visitor?.role, 'staff') ? row : null);
}

/** The groups of one kind of item. Its first seven members are those of a console resource. */
export class GroupStore {
  readonly kind: ContentKind;
  private readonly model: Model<GroupRow>;
  private readonly removeItems: (groupId: Id) => PromiseLike<unknown>;

  constructor(kind: ContentKind, model: Model<GroupRow>, removeItems: GroupStore['removeItems']) {
    this.kind = kind;
    this.model = model;
    this.find = rowById(model);
    this.removeItems = removeItems;
  }

  list = (filter: Record<string, unknown>, slice: Slice): Promise<Listed<GroupRow>> =>
    listRows(this.model, filter, slice);

  readonly find: (id: Id | string) => Promise<GroupRow | null>;

  present = (_ctx: Context, groups: GroupRow[]): ReturnType<typeof presentGroupRecord>[] =>
    groups.map(presentGroupRecord);

  columns = sheetColumns<ReturnType<typeof presentGroupRecord>>((cells) => [
    ...catalogueColumns(cells),
    cells.value('itemCount'),
    ...cells.stamps,
  ]);

  create = async (ctx: Context, input: GroupInput): Promise<GroupRow> => {
    if (input.status === 'published') throw new AppError('group_empty');
    const group = await this.model.create({
      ...input,
      searchKey: keyOf(input),
      ...stampsAt(ctx.clock.now()),
    });
    return group.toObject();
  };

  update = (ctx: Context, group: GroupRow, changes: Partial<GroupInput>): Promise<GroupRow> =>
    inTransaction(async () => {
      const updated = await this.model
        .findOneAndUpdate(
          { _id: group._id, ...(changes.status === 'published' && { itemCount: { $gt: 0 } }) },
          { ...changes, searchKey: keyOf({ ...group, ...changes }), updatedAt: ctx.clock.now() },
          { returnDocument: 'after' },
        )
        .lean();
      if (!updated) throw new AppError('group_empty');
      if (
        (['status', 'free', 'language'] as const).some((field) => updated[field] !== group[field])
      )
        await announce({ type: 'groupAccess', group: updated });
      return updated;
    });

  /** Learners' answers keep their own copy of what was asked, so their history is untouched. */
  remove = (_ctx: Context, group: GroupRow): Promise<void> =>
    inTransaction(async () => {
      await this.model.deleteOne({ _id: group._id });
      await this.removeItems(group._id);
      await announce({ type: 'groupRemoved', groupId: group._id });
    });

  findNamed = (name: string, language: Language): Promise<GroupRow | null> =>
    this.model.findOne({ name, language }).sort({ _id: 1 }).lean();

  findAll = (ids: readonly (Id | string)[]): Promise<GroupRow[]> =>
    this.model.find({ _id: { $in: ids } }).lean();

  /** For an export of items: the name of each one's group. */
  async groupColumn(header: string): Promise<SheetColumn<{ groupId: string }>> {
    const groups = await this.model.find().select('name').lean();
    const names = new Map(groups.map(({ _id, name }) => [_id.toString(), name]));
    return [header, ({ groupId }) => names.get(groupId)];
  }

  /** The group, if the caller may study it now. */
  async open(ctx: Context, caller: Caller, id: Id | string): Promise<GroupRow> {
    const group = visibleTo(caller, await this.find(id));
    await assertAccess(ctx, caller, group);
    return group;
  }

  async summary(ctx: Context, visitor: Caller | undefined, id: string): Promise<GroupSummary> {
    const group = visibleTo(visitor, await this.find(id));
    return presentGroup(this.kind, group, (await accessOf(ctx, visitor))(group));
  }

  async published(
    ctx: Context,
    visitor: Caller | undefined,
    { page, perPage, ...filter }: GroupListQuery & { id?: string[] },
  ): Promise<{ items: GroupSummary[]; total: number }> {
    const [{ rows, total }, mayOpen] = await Promise.all([
      this.list({ ...filter, status: 'published' }, sliceFor({ page, perPage }, { createdAt: 1 })),
      accessOf(ctx, visitor),
    ]);
    return { items: rows.map((group) => presentGroup(this.kind, group, mayOpen(group))), total };
  }

  async hasOwn(): Promise<boolean> {
    return Boolean(await this.model.exists(OWN_PUBLISHED));
  }

  /** Counts `count` more items into a group, in their transaction. Returns the first one's position. */
  async makeRoom(ctx: Context, groupId: Id | string, count = 1): Promise<number> {
    const before = await this.model
      .findByIdAndUpdate(groupId, {
        $inc: { itemCount: count, lastPosition: count },
        updatedAt: ctx.clock.now(),
      })
      .lean();
    if (!before) throw fieldError('groupId', 'missingRecord');
    return before.lastPosition + 1;
  }

  /** An item's position after an edit: last in its new group, if the edit names another. */
  async place(ctx: Context, item: Item, groupId: string | undefined): Promise<number> {
    if (!groupId || item.groupId.equals(groupId)) return item.position;
    const position = await this.makeRoom(ctx, groupId);
    const [from, to] = [await this.countOut(ctx, item.groupId), found(await this.find(groupId))];
    await announce({ type: 'itemMoved', itemId: item._id, from, to });
    return position;
  }

  /** Call it in the transaction that deletes the item. */
  async release(ctx: Context, item: Item): Promise<void> {
    const from = await this.countOut(ctx, item.groupId);
    await announce({ type: 'itemRemoved', itemId: item._id, from });
  }

  /** A published group that loses its last item goes back to being a draft. */
  private async countOut(ctx: Context, _id: Id): Promise<GroupRow> {
    await this.model.updateOne({ _id }, { $inc: { itemCount: -1 }, updatedAt: ctx.clock.now() });
    await this.model.updateOne({ _id, itemCount: 0, status: 'published' }, { status: 'draft' });
    return found(await this.find(_id));
  }
}
