import * as z from 'zod';
import { PUBLISH_STATUSES } from '../content/constants';
import { endpoint, idParams } from '../http/endpoint';
import { type ResourceContract, storedRecord } from '../http/resource';
import { member } from '../users/member';
import { id, instant, optionalText, text, textByLanguage } from '../validation/fields';
import { ABUSE_REASONS, MAX_TITLE_LENGTH } from './constants';
import { topic } from './contract';

const status = z.enum(PUBLISH_STATUSES);
const nothing = z.object({});
const switches = z.object({ hidden: z.boolean(), pinned: z.boolean(), locked: z.boolean() });
const counts = { likeCount: z.int(), commentCount: z.int() };

/** `suspendedUntil` is null for someone who may post. */
const writer = member.extend({ suspendedUntil: instant.nullable() }).nullable();

export const topicResource = {
  access: 'staff',
  input: z.object({
    name: text(2, 50),
    description: optionalText(300),
    translations: z
      .strictObject({
        name: textByLanguage(50).optional(),
        description: textByLanguage(300).optional(),
      })
      .optional(),
  }),
  record: storedRecord.extend(topic.shape),
  filter: nothing,
  sortable: ['name', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;

export const articleResource = {
  access: 'staff',
  input: z.object({
    title: text(1, MAX_TITLE_LENGTH),
    /** The server keeps only plain formatting, links, and pictures uploaded to the school. */
    html: text(1, 100_000),
    topicId: id.nullable().optional(),
    coverId: id.nullable().optional(),
    status: status.optional(),
    ...switches.omit({ hidden: true }).partial().shape,
  }),
  maxBodyBytes: 1024 * 1024,
  record: storedRecord.extend({
    ...switches.shape,
    ...counts,
    title: z.string(),
    html: z.string(),
    topicId: id.nullable(),
    coverId: id.nullable(),
    coverUrl: z.string().nullable(),
    status,
    publishedAt: instant.nullable(),
    author: member.nullable(),
  }),
  filter: z.object({ status, topicId: id }).partial(),
  sortable: [
    'title',
    'status',
    'publishedAt',
    'likeCount',
    'commentCount',
    'createdAt',
    'updatedAt',
  ],
  exportable: true,
} satisfies ResourceContract;

/** All that is or was on the sidewalk. Staff can hide, pin and lock a post, and never rewrite it. */
export const moderatedPostResource = {
  access: 'staff',
  input: switches.partial(),
  record: storedRecord.extend({
    ...switches.shape,
    ...counts,
    kind: z.enum(['post', 'article']),
    title: z.string(),
    body: z.string(),
    pictureUrls: z.array(z.string()),
    topicId: id.nullable(),
    author: writer,
  }),
  filter: switches.extend({ topicId: id, authorId: id }).partial(),
  sortable: ['title', 'likeCount', 'commentCount', 'createdAt'],
  without: ['create', 'remove'],
  exportable: true,
} satisfies ResourceContract;

export const moderatedCommentResource = {
  access: 'staff',
  input: switches.pick({ hidden: true }).partial(),
  record: storedRecord.extend({
    postId: id,
    body: z.string(),
    hidden: z.boolean(),
    author: writer,
  }),
  filter: z.object({ hidden: z.boolean(), postId: id, authorId: id }).partial(),
  sortable: ['createdAt'],
  without: ['create', 'remove'],
  exportable: true,
} satisfies ResourceContract;

/** One for each post or comment that was reported. Hiding it, or resolving this, takes it off the queue. */
export const abuseReportResource = {
  access: 'staff',
  input: z.object({ resolved: z.boolean().optional() }),
  record: storedRecord.extend({
    postId: id,
    commentId: id.nullable(),
    /** The post's title, and the text as it was when first reported. */
    title: z.string(),
    body: z.string(),
    pictureUrls: z.array(z.string()),
    author: writer,
    state: z.enum(['shown', 'deleted', 'hidden']),
    complaints: z.array(z.object({ reason: z.enum(ABUSE_REASONS), note: z.string(), at: instant })),
    resolved: z.boolean(),
  }),
  filter: z.object({ resolved: z.boolean() }).partial(),
  sortable: ['createdAt', 'updatedAt'],
  without: ['create', 'remove'],
  exportable: true,
} satisfies ResourceContract;

export const moderationContract = {
  'PUT /admin/members/{id}/suspension': endpoint({
    summary:
      'Bar a student from posting, commenting and liking for some days, or with 0 lift that. They still study',
    access: 'staff',
    params: idParams,
    body: z.object({ days: z.int().min(0).max(3660), reason: optionalText(500) }),
    response: z.object({ suspendedUntil: instant.nullable() }),
  }),
};
