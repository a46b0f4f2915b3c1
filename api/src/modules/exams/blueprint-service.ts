import { pointsOf } from '@hangil/shared/exams/outline';
import type { BlueprintInput } from '@hangil/shared/exams/schemas';
import { searchKey } from '@hangil/shared/language/search-key';
import type { Resources } from '@hangil/shared/resources';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { presentStamps, stampsAt } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { Blueprint, type BlueprintRow, Exam } from './model';
import { blueprintColumns } from './sheets';
import { publishVersion } from './versions';

function assertReachable({ sections, levels = [], target }: BlueprintInput): void {
  const total = pointsOf(sections);
  if (levels.some(({ from }) => from > total)) throw fieldError('levels', 'beyondTotal');
  if ((target ?? 0) > total) throw fieldError('target', 'beyondTotal');
}

export async function createBlueprint(ctx: Context, input: BlueprintInput): Promise<BlueprintRow> {
  assertReachable(input);
  const row = await Blueprint.create({
    ...input,
    searchKey: searchKey(input.name),
    ...stampsAt(ctx.clock.now()),
  });
  return row.toObject();
}

export const hasBlueprint = async (id: string): Promise<boolean> =>
  Boolean(await Blueprint.exists({ _id: id }));

export const blueprintsResource: ResourceService<Resources['exam-blueprints'], BlueprintRow> = {
  list: (filter, slice) => listRows(Blueprint, filter, slice),
  find: (id) => Blueprint.findById(id).lean(),
  create: createBlueprint,
  columns: blueprintColumns,

  /** New cuts apply to attempts that start from now on, through a new version of each exam. */
  async update(ctx, before, changes) {
    assertReachable({ ...before, ...changes });
    const updated = await Blueprint.findByIdAndUpdate(
      before._id,
      { ...changes, searchKey: searchKey(changes.name ?? before.name), updatedAt: ctx.clock.now() },
      { returnDocument: 'after' },
    ).lean();
    for (const exam of await Exam.find({ type: before._id.toString(), status: 'published' }).lean())
      await publishVersion(ctx, exam);
    return found(updated);
  },

  async remove(_ctx, { _id }) {
    if (await Exam.exists({ type: _id.toString() })) throw new AppError('blueprint_in_use');
    await Blueprint.deleteOne({ _id });
  },

  present: (_ctx, rows) =>
    rows.map((row) => ({
      ...presentStamps(row),
      name: row.name,
      sections: row.sections,
      levels: row.levels,
      target: row.target,
    })),
};
