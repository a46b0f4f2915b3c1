import type { PublishStatus } from '@hangil/shared/content/constants';
import type { ABUSE_REASONS } from '@hangil/shared/sidewalk/constants';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Described,
  type Id,
  REMOVE_WHEN_EXPIRED,
  type Stamped,
  stampFields,
  textsField,
} from '../../platform/database/model';

const { ObjectId, Mixed } = Schema.Types;
const count = { type: Number, default: 0 };
const off = { type: Boolean, default: false };

export interface TopicRow extends Described {
  searchKey: string;
}

export const Topic = defineModel<TopicRow>('topics', {
  name: String,
  description: { type: String, default: '' },
  translations: { name: textsField, description: textsField },
  searchKey: String,
  ...stampFields,
});

export interface Said extends Stamped {
  authorId: Id | null;
  body: string;
  hidden: boolean;
  editedAt?: Date;
  likeCount: number;
  searchKey: string;
}

const saidFields = {
  authorId: ObjectId,
  body: String,
  hidden: off,
  editedAt: Date,
  likeCount: count,
  searchKey: String,
  ...stampFields,
};

export interface PostRow extends Said {
  kind: 'post' | 'article';
  title: string;
  /** An article's. Its `body` is then the same as plain text. */
  html?: string;
  topicId?: Id | null;
  pictureIds: Id[];
  status: PublishStatus;
  /** When it was first published, which is its place in the feeds. */
  publishedAt?: Date;
  pinned: boolean;
  locked: boolean;
  commentCount: number;
  /** How many comments it has ever had, which numbers the next. */
  lastComment: number;
  /** The sum of its engagements. */
  score: number;
}

export const SHOWN = { status: 'published', hidden: false } as const;
const NEWEST = { publishedAt: -1, _id: -1 } as const;
const whileShown = { partialFilterExpression: SHOWN };

export const Post = defineModel<PostRow>(
  'posts',
  {
    ...saidFields,
    kind: String,
    title: String,
    html: String,
    topicId: ObjectId,
    pictureIds: [ObjectId],
    status: String,
    publishedAt: Date,
    pinned: off,
    locked: off,
    commentCount: count,
    lastComment: count,
    score: count,
  },
  [
    [NEWEST, whileShown],
    [{ score: -1, ...NEWEST }, whileShown],
    [{ pinned: -1, ...NEWEST }, whileShown],
    [{ topicId: 1, ...NEWEST }],
    [{ authorId: 1 }],
  ],
);

export interface CommentRow extends Said {
  postId: Id;
  parentId: Id | null;
  /** The author of its parent. */
  replyToId: Id | null;
  /** Its ancestors' numbers and its own, each of one width, so that sorting by it gives reading order. */
  path: string;
  depth: number;
  deleted: boolean;
  /** False once it is gone and holds no listed reply. */
  listed: boolean;
}

export const Comment = defineModel<CommentRow>(
  'comments',
  {
    ...saidFields,
    postId: ObjectId,
    parentId: ObjectId,
    replyToId: ObjectId,
    path: String,
    depth: Number,
    deleted: off,
    listed: { type: Boolean, default: true },
  },
  [
    [{ postId: 1, listed: 1, path: 1 }],
    [{ parentId: 1, listed: 1 }],
    [{ authorId: 1, postId: 1 }],
    [{ createdAt: -1 }],
  ],
);

export const Like = defineModel<{ userId: Id; targetId: Id; postId: Id; at: Date }>(
  'likes',
  { userId: ObjectId, targetId: ObjectId, postId: ObjectId, at: Date },
  [[{ userId: 1, targetId: 1 }, { unique: true }], [{ postId: 1 }]],
);

/** A change to a post's score. From these, a feed can rank posts as they stood when its first page was read. */
export const Engagement = defineModel<{
  postId: Id;
  weight: number;
  at: Date;
  earnedAt: Date;
  expiresAt: Date;
}>(
  'engagements',
  // `earnedAt` differs from `at` for a like that is taken back: it is when that like was given.
  { postId: ObjectId, weight: Number, at: Date, earnedAt: Date, expiresAt: Date },
  [[{ at: 1, earnedAt: 1, postId: 1, weight: 1 }], REMOVE_WHEN_EXPIRED],
);

export interface AbuseReportRow
  extends Stamped, Pick<PostRow, 'title' | 'body' | 'pictureIds' | 'authorId' | 'searchKey'> {
  postId: Id;
  commentId: Id | null;
  /** By the id of whoever complained. */
  complaints: Record<string, { reason: (typeof ABUSE_REASONS)[number]; note: string; at: Date }>;
  resolved: boolean;
}

/** Its id is that of the post or comment. */
export const AbuseReport = defineModel<AbuseReportRow>(
  'abusereports',
  {
    postId: ObjectId,
    commentId: ObjectId,
    authorId: ObjectId,
    title: String,
    body: String,
    pictureIds: [ObjectId],
    complaints: Mixed,
    resolved: Boolean,
    searchKey: String,
    ...stampFields,
  },
  [[{ resolved: 1, updatedAt: -1 }], [{ postId: 1 }], [{ authorId: 1 }]],
);
