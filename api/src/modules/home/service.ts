import type { Home } from '@hangil/shared/home/contract';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { packagesOnSale } from '../billing/package-service';
import { listCourses } from '../courses/service';
import { presentMember } from '../members/service';
import { approvedReviews } from '../reviews/service';
import { readFeed } from '../sidewalk/feed-service';
import { GROUPS } from '../study/items-service';
import { rankableAmong } from '../users/service';
import { currentRankings, type Rankings } from './ranking-service';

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

export async function homeFor(ctx: Context, visitor: Caller | undefined): Promise<Home> {
  const rankings = await currentRankings(ctx);
  const [learners, courses, vocabulary, grammar, posts, reviews, plans] = await Promise.all([
    topLearners(ctx, rankings),
    topOf(rankings.courses, (query) => listCourses(ctx, visitor, query)),
    topOf(rankings.groups, (query) => GROUPS.vocabulary.published(ctx, visitor, query)),
    topOf(rankings.groups, (query) => GROUPS.grammar.published(ctx, visitor, query)),
    readFeed(ctx, visitor, { feed: 'trending', page: 1, perPage: MOST_CARDS }),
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
}
