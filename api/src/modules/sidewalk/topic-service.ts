import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf, Resources } from '@hangil/shared/resources';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { presentDescribed, presentStamps, stampsAt } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { Post, Topic, type TopicRow } from './model';
import { topicColumns } from './sheets';

const topicKey = ({ name, translations }: InputOf<'blog-topics'>): string =>
  searchKey(name, ...Object.values(translations?.name ?? {}));

export const hasTopic = async (id: string): Promise<boolean> =>
  Boolean(await Topic.exists({ _id: id }));

export async function createTopic(ctx: Context, input: InputOf<'blog-topics'>): Promise<TopicRow> {
  return (
    await Topic.create({ ...input, searchKey: topicKey(input), ...stampsAt(ctx.clock.now()) })
  ).toObject();
}

export const topicsResource: ResourceService<Resources['blog-topics'], TopicRow> = {
  list: (filter, slice) => listRows(Topic, filter, slice),
  find: (id) => Topic.findById(id).lean(),
  create: createTopic,
  columns: topicColumns,
  async update(ctx, before, changes) {
    const fields = {
      ...changes,
      searchKey: topicKey({ ...before, ...changes }),
      updatedAt: ctx.clock.now(),
    };
    return found(
      await Topic.findByIdAndUpdate(before._id, fields, { returnDocument: 'after' }).lean(),
    );
  },
  /** Its posts stay, with no topic. */
  async remove(_ctx, { _id }) {
    await Topic.deleteOne({ _id });
    await Post.updateMany({ topicId: _id }, { topicId: null });
  },
  present: (_ctx, topics) =>
    topics.map((topic) => ({ ...presentDescribed(topic), ...presentStamps(topic) })),
};
