import type { Figure } from '@hangil/shared/dashboard/contract';
import { after, DAY } from '../../platform/clock';
import type { Span } from '../../platform/database/span';
import { satAnExamIn } from '../exams/activity-service';
import { studiedIn } from '../study/activity-service';
import { staffIds } from '../users/figures-service';

/**
 * Different students in each span, and in all but the first, which is the period before.
 * The sets are joined here: MongoDB takes many times longer to group by learner.
 */
export async function activeLearners(spans: Span[], end: Date): Promise<Figure> {
  // A learner's own day may begin in the last span and end after it.
  const beyond = { $gte: end, $lt: after(end, DAY) };
  const [studied, sat, staff] = await Promise.all([
    Promise.all([...spans, beyond].map(studiedIn)),
    Promise.all(spans.map(satAnExamIn)),
    staffIds(),
  ]);
  const inRange = new Set<string>();
  const [before = 0, ...series] = spans.map((_, at) => {
    const students = new Set<string>();
    for (const ids of [studied[at]?.within, studied[at + 1]?.justBefore, sat[at]])
      for (const id of ids ?? []) students.add(id.toString());
    for (const id of staff) students.delete(id.toString());
    if (at > 0) for (const id of students) inRange.add(id);
    return students.size;
  });
  return { total: inRange.size, before, series };
}
