import * as z from 'zod';
import { salePackage } from '../billing/schemas';
import { groupSummary } from '../content/schemas';
import { courseSummary } from '../courses/contract';
import { endpoint } from '../http/endpoint';
import { type ResourceContract, storedRecord } from '../http/resource';
import { postSummary } from '../sidewalk/contract';
import { member } from '../users/member';
import { id, instant, text } from '../validation/fields';

export const REVIEW_STATUSES = ['pending', 'approved', 'rejected'] as const;
const status = z.enum(REVIEW_STATUSES);

export const reviewInput = z.object({ rating: z.int().min(1).max(5), body: text(10, 500) });
const written = { rating: z.int(), body: z.string(), writtenAt: instant };

const home = z.object({
  /** By their points of the last seven days. */
  learners: z.array(z.object({ member, points: z.int() })),
  /** By their learners of the last 30 days, then in the catalogue's order. */
  courses: z.array(courseSummary),
  vocabulary: z.array(groupSummary),
  grammar: z.array(groupSummary),
  posts: z.array(postSummary),
  reviews: z.array(z.object({ id, author: member, ...written })),
  plans: z.array(salePackage),
});
export type Home = z.output<typeof home>;

const ownReview = z.object({
  /** Only a student who has studied something may write one. */
  mayWrite: z.boolean(),
  review: z.object({ ...written, status }).nullable(),
});
export type OwnReview = z.output<typeof ownReview>;

export const homeContract = {
  'GET /home': endpoint({
    summary: "The home page's seven sections",
    access: 'public',
    response: home,
  }),
  'GET /review': endpoint({
    summary: "The caller's review of the school",
    access: 'signed-in',
    response: ownReview,
  }),
  'PUT /review': endpoint({
    summary: 'Write or rewrite it. It is shown once an admin approves this text',
    access: 'signed-in',
    body: reviewInput,
    response: ownReview,
  }),
  'DELETE /review': endpoint({ summary: 'Withdraw it', access: 'signed-in', response: ownReview }),
};

/** An admin decides whether a review is shown, and can neither write nor change one. */
export const reviewResource = {
  access: 'admin',
  /** `writtenAt` is that of the text that was read. If the learner has rewritten it since, nothing changes. */
  input: z.object({ status, writtenAt: instant.optional() }),
  record: storedRecord.extend({ ...written, status, author: member.nullable() }),
  filter: z.object({ status: status.optional() }),
  sortable: ['rating', 'status', 'writtenAt', 'createdAt'],
  without: ['create', 'remove'],
  exportable: true,
} satisfies ResourceContract;
