import type { CoursePath, CourseStep } from '@hangil/shared/courses/contract';
import { type Standing, statusOf } from '@hangil/shared/study/standing';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { accessOf } from '../billing/service';
import { visibleTo } from '../content/service';
import { findGroups } from '../study/items-service';
import { standingsIn } from '../study/record-service';
import { accessTo } from './lessons';
import { Course, LessonReading } from './model';
import { groupIdsOf, outlineOf, type ShownStep, stepsOf } from './outline';
import { presentHeading, presentSummary } from './presenter';

const progressOf = (
  standing: Standing,
  total: number,
): Pick<CourseStep, 'status' | 'total' | keyof Standing> => ({
  ...standing,
  total,
  status: statusOf(standing, total),
});

/** New material comes before mending the old, and anything that can be opened before a lock. */
function nextOf(steps: readonly CourseStep[]): CourseStep | undefined {
  const left = steps.filter(({ status }) => status !== 'completed');
  const open = left.filter(({ locked }) => !locked);
  const choice = open.length > 0 ? open : left;
  return choice.find(({ seen, total }) => seen < total) ?? choice[0];
}

export async function pathOf(ctx: Context, caller: Caller, id: string): Promise<CoursePath> {
  const course = visibleTo(caller, await Course.findById(id).lean());
  const groupIds = groupIdsOf(course.units);
  const [groups, standingIn, readIds, mayOpen] = await Promise.all([
    findGroups(groupIds),
    standingsIn(caller.id, groupIds),
    LessonReading.distinct('lessonId', { userId: caller.id, courseId: course._id }),
    accessOf(ctx, caller),
  ]);
  const read = new Set(readIds.map(String));

  function presentStep(step: ShownStep): CourseStep {
    if (step.kind === 'lesson') {
      const done = Number(read.has(step._id.toString()));
      return {
        ...presentHeading(step),
        ...progressOf({ seen: done, known: done }, 1),
        kind: step.kind,
        groupId: null,
        locked: !mayOpen(accessTo(course, step)),
      };
    }
    const { group } = step;
    return {
      ...progressOf(standingIn(group._id), group.itemCount),
      id: step._id.toString(),
      title: group.name,
      translations: { title: group.translations?.name ?? {} },
      kind: step.kind,
      groupId: group._id.toString(),
      locked: !mayOpen(group),
    };
  }

  const outline = outlineOf(course.units, groups);
  const units = outline.map((unit) => ({
    ...presentHeading(unit),
    steps: unit.steps.map(presentStep),
  }));
  return {
    ...presentSummary(course, outline, mayOpen(course)),
    units,
    nextStepId: nextOf(stepsOf(units))?.id ?? null,
  };
}
