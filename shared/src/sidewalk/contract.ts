import * as z from 'zod';
import { download, endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { MEDIA_LIMITS } from '../media/limits';
import { member } from '../users/member';
import { id, instant, optionalText, text, textsByLanguage } from '../validation/fields';
import {
  ABUSE_REASONS,
  FEEDS,
  MAX_COMMENT_LENGTH,
  MAX_PICTURES,
  MAX_POST_LENGTH,
  MAX_TITLE_LENGTH,
} from './constants';

export const topic = z.object({
  id,
  name: z.string(),
  description: z.string(),
  translations: z.object({ name: textsByLanguage, description: textsByLanguage }),
});
export type Topic = z.output<typeof topic>;

const picture = z.object({ id, url: z.string() });

const said = {
  id,
  /** Null once the account is deleted. */
  author: member.nullable(),
  createdAt: instant,
  editedAt: instant.nullable(),
  likeCount: z.int(),
  liked: z.boolean(),
  /** The caller may edit and delete it here. */
  mine: z.boolean(),
};

export const postSummary = z.object({
  ...said,
  /** An article is written by staff in the console. Its cover is its one picture. */
  kind: z.enum(['post', 'article']),
  title: z.string(),
  excerpt: z.string(),
  topic: topic.nullable(),
  pictures: z.array(picture),
  commentCount: z.int(),
  pinned: z.boolean(),
  locked: z.boolean(),
});
export type PostSummary = z.output<typeof postSummary>;

/** `body` is always plain text. Only an article has `html`, which the server has sanitised. */
const post = postSummary.extend({ body: z.string(), html: z.string().nullable() });
export type ShownPost = z.output<typeof post>;

const comment = z.object({
  ...said,
  postId: id,
  parentId: id.nullable(),
  /** 0 for a comment on the post itself. */
  depth: z.int(),
  replyTo: member.nullable(),
  body: z.string(),
  /** One that is gone has no author or body, and is listed only to hold its replies. */
  state: z.enum(['shown', 'deleted', 'hidden']),
});
export type ShownComment = z.output<typeof comment>;

const feedQuery = pageQuery.extend({
  feed: z.enum(FEEDS).default('all'),
  topicId: id.optional(),
  /** The last page's `next`. Unlike `page`, it neither repeats nor skips a post as others come, go and are liked. */
  cursor: z
    .string()
    .regex(/^\d{1,15}_-?\d{1,12}_\d{1,15}_[0-9a-f]{24}$/)
    .optional(),
});
export type FeedQuery = z.output<typeof feedQuery>;

const threadQuery = pageQuery.omit({ q: true }).extend({
  /** The last page's `next`, in place of `page`. */
  after: id.optional(),
  /** Start at this comment, or at the one that it answers. */
  from: id.optional(),
});
export type ThreadQuery = z.output<typeof threadQuery>;

const postInput = z.object({
  title: text(1, MAX_TITLE_LENGTH),
  body: text(1, MAX_POST_LENGTH),
  topicId: id.nullable().optional(),
  pictureIds: z.array(id).max(MAX_PICTURES).optional(),
});
export type PostInput = z.output<typeof postInput>;

const commentBody = z.object({ body: text(1, MAX_COMMENT_LENGTH) });
const one = { access: 'signed-in', params: idParams } as const;
const liking = {
  ...one,
  body: z.object({ liked: z.boolean() }),
  response: z.object({ liked: z.boolean(), likeCount: z.int() }),
};
const reporting = {
  ...one,
  body: z.object({ reason: z.enum(ABUSE_REASONS), note: optionalText(500) }),
  response: idParams,
};

export const sidewalkContract = {
  'GET /topics': endpoint({
    summary: "The sidewalk's topics",
    access: 'public',
    query: pageQuery,
    response: pageOf(topic),
  }),
  'GET /posts': endpoint({
    summary: "Members' posts and the school's articles",
    access: 'public',
    query: feedQuery,
    response: pageOf(postSummary).extend({ next: z.string().nullable() }),
  }),
  'GET /posts/{id}': endpoint({
    summary: 'One post',
    access: 'public',
    params: idParams,
    response: post,
  }),
  'GET /posts/{id}/picture': endpoint({
    summary: "A post's first picture, at an address that lasts as long as the post is shown",
    access: 'public',
    params: idParams,
    response: download,
  }),

  'POST /pictures': endpoint({
    summary: "Upload a picture (PNG, JPG or GIF, 5 MB) for one's own post or avatar",
    access: 'signed-in',
    status: 201,
    upload: { maxBytes: MEDIA_LIMITS.image.maxBytes },
    response: picture,
  }),
  'POST /posts': endpoint({
    summary: 'Write a post',
    access: 'signed-in',
    status: 201,
    body: postInput,
    response: post,
  }),
  'PUT /posts/{id}': endpoint({
    summary: "Edit one's own post",
    ...one,
    body: postInput.partial(),
    response: post,
  }),
  'DELETE /posts/{id}': endpoint({
    summary: "Delete one's own post, with its comments",
    ...one,
    response: idParams,
  }),
  'PUT /posts/{id}/like': endpoint({ summary: 'Like a post, or take that back', ...liking }),
  'PUT /posts/{id}/report': endpoint({ summary: 'Report a post to the moderators', ...reporting }),
  'GET /posts/{id}/comments': endpoint({
    summary: "A post's comments in reading order: oldest first, each followed by its replies",
    access: 'public',
    params: idParams,
    query: threadQuery,
    response: pageOf(comment).extend({ next: id.nullable() }),
  }),
  'POST /posts/{id}/comments': endpoint({
    summary: 'Comment on a post, or reply to a comment',
    ...one,
    status: 201,
    body: commentBody.extend({ parentId: id.nullable().optional() }),
    response: comment,
  }),
  'PUT /comments/{id}': endpoint({
    summary: "Edit one's own comment",
    ...one,
    body: commentBody,
    response: comment,
  }),
  'DELETE /comments/{id}': endpoint({
    summary: "Delete one's own comment. Its replies stay",
    ...one,
    response: idParams,
  }),
  'PUT /comments/{id}/like': endpoint({ summary: 'Like a comment, or take that back', ...liking }),
  'PUT /comments/{id}/report': endpoint({
    summary: 'Report a comment to the moderators',
    ...reporting,
  }),
};
