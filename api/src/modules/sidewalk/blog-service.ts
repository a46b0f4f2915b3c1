import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf, Resources } from '@hangil/shared/resources';
import { fieldError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { presentStamps, stampsAt } from '../../platform/database/model';
import { plainTextOf } from '../../platform/html-text';
import type { ResourceService } from '../../platform/resource-service';
import { assertMedia, mediaUrl } from '../media/service';
import { withdrawNews } from '../members/notification-service';
import { membersOf } from '../members/service';
import { Post, type PostRow } from './model';
import { assertTopic, removePost } from './post-service';
import { htmlOf } from './presenter';
import { pictureIdsIn, sanitised } from './rich-text';
import { articleColumns } from './sheets';

type ArticleInput = InputOf<'blog'>;

/** The fields to store for an article that is new, or was `before`. */
async function storedFields(
  ctx: Context,
  { coverId, ...input }: Partial<ArticleInput>,
  before?: PostRow,
): Promise<object> {
  const html = sanitised(input.html ?? before?.html ?? '');
  const [body, pictures] = [plainTextOf(html), pictureIdsIn(html)];
  if (!body && pictures.length === 0) throw fieldError('html', 'required');
  await assertTopic(input.topicId);
  await assertMedia('coverId', coverId, 'image');
  // A link is signed for each, so none may name a paid recording.
  for (const id of pictures) await assertMedia('html', id, 'image');
  return {
    ...input,
    ...(coverId !== undefined && { pictureIds: coverId ? [coverId] : [] }),
    ...(input.status === 'published' && { publishedAt: before?.publishedAt ?? ctx.clock.now() }),
    html,
    body,
    searchKey: searchKey(input.title ?? before?.title, body),
  };
}

export async function createArticle(
  ctx: Context,
  input: ArticleInput,
  authorId: string | null,
): Promise<PostRow> {
  const fields = await storedFields(ctx, input);
  return (
    await Post.create({
      kind: 'article',
      status: 'draft',
      authorId,
      ...fields,
      ...stampsAt(ctx.clock.now()),
    })
  ).toObject();
}

export const articlesResource: ResourceService<Resources['blog'], PostRow> = {
  list: (filter, slice) => listRows(Post, { ...filter, kind: 'article' }, slice),
  find: (id) => Post.findOne({ _id: id, kind: 'article' }).lean(),
  columns: articleColumns,
  create: (ctx, input, caller) => createArticle(ctx, input, caller.id),
  async update(ctx, before, changes) {
    const fields = { ...(await storedFields(ctx, changes, before)), updatedAt: ctx.clock.now() };
    const article = found(
      await Post.findByIdAndUpdate(before._id, fields, { returnDocument: 'after' }).lean(),
    );
    if (article.status !== 'published') await withdrawNews(article._id);
    return article;
  },
  remove: (_ctx, article) => removePost(article),
  async present(ctx, articles) {
    const memberOf = await membersOf(
      ctx,
      articles.map(({ authorId }) => authorId),
    );
    return articles.map((article) => {
      const {
        title,
        status,
        hidden,
        pinned,
        locked,
        likeCount,
        commentCount,
        pictureIds: [coverId],
      } = article;
      return {
        ...presentStamps(article),
        title,
        status,
        hidden,
        pinned,
        locked,
        likeCount,
        commentCount,
        html: htmlOf(ctx, article),
        topicId: article.topicId?.toString() ?? null,
        coverId: coverId?.toString() ?? null,
        coverUrl: coverId ? mediaUrl(ctx, coverId) : null,
        publishedAt: article.publishedAt?.toISOString() ?? null,
        author: memberOf(article.authorId),
      };
    });
  },
};
