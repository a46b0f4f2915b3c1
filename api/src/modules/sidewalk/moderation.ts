import type { RecordOf, Resources } from '@hangil/shared/resources';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { type Id, presentStamps } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { mediaUrl } from '../media/service';
import { withdrawNews } from '../members/notification-service';
import { lookUp, presentMember } from '../members/service';
import { changePresence } from './comment-service';
import {
  AbuseReport,
  type AbuseReportRow,
  Comment,
  type CommentRow,
  Post,
  type PostRow,
} from './model';
import { stateOf } from './presenter';
import { abuseReportColumns, commentColumns, postColumns } from './sheets';

/** With whether each is suspended, and still without an address, since teachers moderate too. */
const writersOf = (
  ctx: Context,
  rows: { authorId: Id | null }[],
): Promise<(id: Id | null) => RecordOf<'posts'>['author']> =>
  lookUp(
    rows.map(({ authorId }) => authorId),
    (user) => ({
      ...presentMember(ctx, user),
      suspendedUntil:
        user.suspendedUntil && user.suspendedUntil > ctx.clock.now()
          ? user.suspendedUntil.toISOString()
          : null,
    }),
  );

export const postsResource: ResourceService<Resources['posts'], PostRow> = {
  list: (filter, slice) => listRows(Post, { ...filter, status: 'published' }, slice),
  find: (id) => Post.findOne({ _id: id, status: 'published' }).lean(),
  columns: postColumns,
  async update(_ctx, post, changes) {
    await Post.updateOne({ _id: post._id }, changes);
    if (changes.hidden) {
      await withdrawNews(post._id);
      await AbuseReport.updateMany({ postId: post._id }, { resolved: true });
    }
    return { ...post, ...changes };
  },
  async present(ctx, posts) {
    const writerOf = await writersOf(ctx, posts);
    return posts.map(
      ({ kind, title, body, hidden, pinned, locked, likeCount, commentCount, ...post }) => ({
        ...presentStamps(post),
        kind,
        title,
        body,
        hidden,
        pinned,
        locked,
        likeCount,
        commentCount,
        pictureUrls: post.pictureIds.map((id) => mediaUrl(ctx, id)),
        topicId: post.topicId?.toString() ?? null,
        author: writerOf(post.authorId),
      }),
    );
  },
};

export const commentsResource: ResourceService<Resources['comments'], CommentRow> = {
  list: (filter, slice) => listRows(Comment, { ...filter, deleted: false }, slice),
  find: (id) => Comment.findOne({ _id: id, deleted: false }).lean(),
  columns: commentColumns,
  async update(_ctx, comment, { hidden = comment.hidden }) {
    if (hidden) await AbuseReport.updateOne({ _id: comment._id }, { resolved: true });
    return changePresence(comment, { hidden });
  },
  async present(ctx, comments) {
    const writerOf = await writersOf(ctx, comments);
    return comments.map((comment) => ({
      ...presentStamps(comment),
      postId: comment.postId.toString(),
      body: comment.body,
      hidden: comment.hidden,
      author: writerOf(comment.authorId),
    }));
  },
};

export const abuseReportsResource: ResourceService<Resources['abuse-reports'], AbuseReportRow> = {
  list: (filter, slice) => listRows(AbuseReport, filter, slice),
  find: (id) => AbuseReport.findById(id).lean(),
  columns: abuseReportColumns,
  async update(_ctx, report, { resolved = report.resolved }) {
    await AbuseReport.updateOne({ _id: report._id }, { resolved });
    return { ...report, resolved };
  },
  async present(ctx, reports) {
    const reported = { _id: { $in: reports.map(({ _id }) => _id) } };
    const targets = [
      ...(await Post.find(reported).lean()),
      ...(await Comment.find(reported).lean()),
    ];
    const writerOf = await writersOf(ctx, reports);
    return reports.map((report) => ({
      ...presentStamps(report),
      postId: report.postId.toString(),
      commentId: report.commentId?.toString() ?? null,
      title: report.title,
      body: report.body,
      pictureUrls: report.pictureIds.map((id) => mediaUrl(ctx, id)),
      author: writerOf(report.authorId),
      state: stateOf(targets.find(({ _id }) => _id.equals(report._id))),
      complaints: Object.values(report.complaints).map(({ reason, note, at }) => ({
        reason,
        note,
        at: at.toISOString(),
      })),
      resolved: report.resolved,
    }));
  },
};
