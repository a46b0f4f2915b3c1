import type { ReactNode } from 'react';
import { api } from '../../lib/api';
import { MixedMode, type Round } from './mixed-mode';
import { fetchDay, reviewCount, ROUND_SIZE } from './queries';

/** New items take more questions each, so a round holds fewer of them. */
const NEW_PER_ROUND = 5;
const DRILL_SIZE = 10;

async function reviewRound(): Promise<Round> {
  const day = await fetchDay();
  const { today, plan } = day;
  const reviews = [
    ...new Map([...today.items, ...plan.lastReviews].map((item) => [item.id, item])).values(),
  ].slice(0, ROUND_SIZE);
  const entries = [
    ...reviews,
    ...plan.newItems.slice(0, Math.min(NEW_PER_ROUND, ROUND_SIZE - reviews.length)),
  ];
  return { entries, left: reviewCount(day) + plan.newItems.length - entries.length };
}

async function drillRound(done: readonly string[]): Promise<Round> {
  const { items } = await api('GET /study/mistakes', { query: { perPage: 100 } });
  // Asked as a well-known item would be, since recognising it is not what keeps failing.
  const waiting = items.flatMap(({ id, content }) =>
    content && !done.includes(id) ? { ...content, reviews: Infinity } : [],
  );
  return { entries: waiting.slice(0, DRILL_SIZE), left: waiting.length - DRILL_SIZE };
}

export const ReviewScreen = (): ReactNode => (
  <MixedMode mode="review" home="/" fetchRound={reviewRound} />
);
export const DrillScreen = (): ReactNode => (
  <MixedMode mode="drill" home="/mistakes" fetchRound={drillRound} />
);
