import type { Home } from '@hangil/shared/home/contract';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { packagesOnSale } from '../billing/package-service';
import { listCourses } from '../courses/service';
import { presentMember } from '../members/service';
import { approvedReviews } from '../reviews/service';
import { readFeed, seenBy } from '../sidewalk/feed-service';
import { GROUPS } from '../study/items-service';
import { rankableAmong } from '../users/service';
import { currentRankings, type Rankings } from './ranking-service';
import { cached } from '../../platform/database/cached';
import { accessOf } from '../billing/service';
import { unlocked } from '../content/catalogue-service';

const MOST_LEARNERS = 10;
const MOST_CARDS = 3;
const MOST_PLANS = 12;

type Lister<Item> = (query: {
  page: number;
  perPage: number;
  id?: string[];
}) => Promise<{ items: Item[] }>;

/** The most studied of what is published, made up from the start of the catalogue. */
async function topOf<Item extends { id: string }>(
  ranked: Rankings['groups'],
  list: Lister<Item>,
): Promise<Item[]> {
  const ids = ranked.map(({ id }) => id);
  const studied =
    ids.length > 0 ? (await list({ page: 1, perPage: ids.length, id: ids })).items : [];
  const top = studied.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const first = top.length < MOST_CARDS ? (await list({ page: 1, perPage: MOST_CARDS })).items : [];
  return [...top, ...first.filter(({ id }) => !ids.includes(id))].slice(0, MOST_CARDS);
}

/** Checked again now, so that leaving the ranking takes effect at once. */
async function topLearners(ctx: Context, { learners }: Rankings): Promise<Home['learners']> {
  const users = await rankableAmong(learners.map(({ id }) => id));
  return learners
    .flatMap(({ id, points }) => {
      const user = users.find(({ _id }) => _id.equals(id));
      return user ? { member: presentMember(ctx, user), points } : [];
    })
    .slice(0, MOST_LEARNERS);
}

const strangersHome = cached<void, Home>(async (ctx) => {
  const rankings = await currentRankings(ctx);
  const [learners, courses, vocabulary, grammar, posts, reviews, plans] = await Promise.all([
    topLearners(ctx, rankings),
    topOf(rankings.courses, (query) => listCourses(ctx, undefined, query)),
    topOf(rankings.groups, (query) => GROUPS.vocabulary.published(ctx, undefined, query)),
    topOf(rankings.groups, (query) => GROUPS.grammar.published(ctx, undefined, query)),
    readFeed(ctx, undefined, { feed: 'trending', page: 1, perPage: MOST_CARDS }),
    approvedReviews(ctx),
    packagesOnSale({ page: 1, perPage: MOST_PLANS }),
  ]);
  return {
    learners,
    courses,
    vocabulary,
    grammar,
    posts: posts.items,
    reviews,
    plans: plans.items,
  };
});

export async function homeFor(ctx: Context, visitor: Caller | undefined): Promise<Home> {
  if (!visitor) return strangersHome(ctx);
  const [home, mayOpen] = await Promise.all([strangersHome(ctx), accessOf(ctx, visitor)]);
  return {
    ...home,
    courses: unlocked(home.courses, mayOpen),
    vocabulary: unlocked(home.vocabulary, mayOpen),
    grammar: unlocked(home.grammar, mayOpen),
    posts: await seenBy(visitor, home.posts),
  };
}
