import type { Activity, HistoryRow, GroupTest } from '@hangil/shared/progress/contract';
import { statusOf } from '@hangil/shared/study/standing';
import type { Listed, Slice } from '../../platform/database/list';
import { findGroups } from './items-service';
import { aggregateSittings, type Sitting } from './progress-service';
import { GroupStanding, type StandingRow } from './record-model';

type Shown = Pick<HistoryRow, 'name' | 'translations' | 'available' | 'total'>;
type Snapshot = Pick<StandingRow, 'groupId' | 'name' | 'total'>;

/** A group as it is now while it is published, and otherwise as the learner last saw it. */
async function groupsShown(
  rows: readonly Pick<Snapshot, 'groupId'>[],
): Promise<(snapshot: Snapshot) => Shown> {
  const groups = await findGroups(rows.map(({ groupId }) => groupId));
  return ({ groupId, name, total }) => {
    const group = groups.get(groupId.toString());
    if (group?.status !== 'published')
      return { name, translations: { name: {} }, available: false, total };
    return {
      name: group.name,
      translations: { name: group.translations?.name ?? {} },
      available: true,
      total: group.itemCount,
    };
  };
}

/** An answer is timed from the one before it, so a lone answer has no time rather than none spent. */
const measured = (seconds: number): number | null => (seconds > 0 ? seconds : null);

/** The groups that a learner has worked on, latest first. */
export async function groupsStudied(
  userId: string,
  { skip, limit }: Omit<Slice, 'sort'>,
): Promise<Listed<Activity>> {
  const [standings, total] = await Promise.all([
    GroupStanding.find({ userId }).sort({ lastAt: -1, _id: -1 }).skip(skip).limit(limit).lean(),
    GroupStanding.countDocuments({ userId }),
  ]);
  const show = await groupsShown(standings);
  const rows = standings.map((standing): Activity => {
    const group = show(standing);
    return {
      ...group,
      id: standing.groupId.toString(),
      kind: standing.kind,
      courseId: null,
      date: standing.lastAt.toISOString(),
      status: statusOf(standing, group.total),
      done: standing.known,
      seconds: measured(standing.seconds),
    };
  });
  return { rows, total };
}

/** A learner's tests, finished or not, latest first. */
export async function testsTaken(
  userId: string,
  { skip, limit }: Omit<Slice, 'sort'>,
): Promise<Listed<GroupTest>> {
  const [found] = await aggregateSittings<{ tests: Sitting[]; counted: { total: number }[] }>(
    { userId },
    [{ $facet: { tests: [{ $skip: skip }, { $limit: limit }], counted: [{ $count: 'total' }] } }],
  );
  const { tests = [], counted = [] } = found ?? {};
  const [show, standings] = await Promise.all([
    groupsShown(tests),
    GroupStanding.find({ userId, groupId: { $in: tests.map(({ groupId }) => groupId) } }).lean(),
  ]);
  const names = new Map(standings.map(({ groupId, name }) => [groupId.toString(), name]));
  const rows = tests.map(({ groupId, answered, size, ...test }): GroupTest => ({
    ...show({ groupId, name: names.get(groupId.toString()) ?? '', total: size }),
    id: test._id,
    kind: test.kind,
    groupId: groupId.toString(),
    date: test.lastAt.toISOString(),
    status: answered >= size ? 'completed' : 'inProgress',
    done: answered,
    total: Math.max(size, answered),
    correct: test.correct,
    seconds: measured(test.seconds),
  }));
  return { rows, total: counted[0]?.total ?? 0 };
}
