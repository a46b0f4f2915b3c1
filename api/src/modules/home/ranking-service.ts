import { Schema } from 'mongoose';
import { after, DAY, MINUTE } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { defineModel, type Id } from '../../platform/database/model';
import { groupsByCourse } from '../courses/service';
import { examPointsSince } from '../exams/activity-service';
import { learnersByGroupSince, studyPointsSince } from '../study/activity-service';
import { rankableAmong } from '../users/service';

const MOST_KEPT = 60;
/** Longer than its job's interval. */
const FRESH_FOR = 15 * MINUTE;
/** With no more active learners than this, working it out is as quick as reading it. */
const SMALL_SCHOOL = 50;

interface Scored {
  id: string;
  points: number;
}

/** Ids only. Whether each may be shown is decided when it is read. */
export interface Rankings {
  at: Date;
  active: number;
  learners: Scored[];
  groups: Scored[];
  courses: Scored[];
}

const { Mixed } = Schema.Types;
const Ranking = defineModel<Rankings & { _id: string }>('rankings', {
  _id: String,
  at: Date,
  active: Number,
  learners: Mixed,
  groups: Mixed,
  courses: Mixed,
});

const best = (all: Scored[]): Scored[] =>
  all
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points || a.id.localeCompare(b.id))
    .slice(0, MOST_KEPT);

async function learnersSince(since: Date): Promise<Scored[]> {
  const earned = new Map<string, number>();
  for (const { _id, points } of [
    ...(await studyPointsSince(since)),
    ...(await examPointsSince(since)),
  ])
    earned.set(_id.toString(), (earned.get(_id.toString()) ?? 0) + points);
  const rankable = await rankableAmong([...earned.keys()]);
  return best(
    rankable.map(({ _id }) => ({ id: _id.toString(), points: earned.get(_id.toString()) ?? 0 })),
  );
}

async function workOut(at: Date): Promise<Rankings> {
  const rows = await learnersByGroupSince(after(at, -30 * DAY));
  const byGroup = new Map(rows.map(({ _id, userIds }) => [_id.toString(), userIds.map(String)]));
  const learnersIn = (ids: readonly Id[]): number =>
    new Set(ids.flatMap((id) => byGroup.get(id.toString()) ?? [])).size;
  return {
    at,
    active: learnersIn(rows.map(({ _id }) => _id)),
    learners: await learnersSince(after(at, -7 * DAY)),
    groups: best([...byGroup].map(([id, userIds]) => ({ id, points: userIds.length }))),
    courses: best(
      (await groupsByCourse()).map(({ id, groupIds }) => ({ id, points: learnersIn(groupIds) })),
    ),
  };
}

export async function refreshRankings(ctx: Context): Promise<{ active: number }> {
  const rankings = await workOut(ctx.clock.now());
  await Ranking.updateOne({ _id: 'home' }, rankings, { upsert: true });
  return { active: rankings.active };
}

export async function currentRankings(ctx: Context): Promise<Rankings> {
  const [kept, now] = [await Ranking.findById('home').lean(), ctx.clock.now()];
  return kept && kept.active > SMALL_SCHOOL && now < after(kept.at, FRESH_FOR)
    ? kept
    : workOut(now);
}
