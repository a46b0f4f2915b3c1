import type { CoursePath, CourseStep } from '@hangil/shared/courses/contract';
import { type Standing, statusOf } from '@hangil/shared/study/standing';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { accessOf } from '../billing/service';
import { type Published, visibleTo } from '../content/service';
import { statusesAt } from '../exams/record-service';
import { standingsIn } from '../study/record-service';
import { accessTo } from './lessons';
import { Course, LessonReading } from './model';
import { contentsOf, examIdsOf, groupIdsOf, outlineOf, type ShownStep, stepsOf } from './outline';
import { presentHeading, presentSummary } from './presenter';

const progressOf = (
  standing: Standing,
  total: number,
): Pick<CourseStep, 'status' | 'total' | keyof Standing> => ({
  ...standing,
  total,
  status: statusOf(standing, total),
});

const presentNamed = (
  { _id, kind }: ShownStep,
  { name, translations }: Published,
): Pick<CourseStep, 'id' | 'kind' | 'title' | 'translations'> => ({
  id: _id.toString(),
  kind,
  title: name,
  translations: { title: translations?.name ?? {} },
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
  const [contents, standingIn, statusAt, readIds, mayOpen] = await Promise.all([
    contentsOf(course.units),
    standingsIn(caller.id, groupIdsOf(course.units)),
    statusesAt(ctx, caller.id, examIdsOf(course.units)),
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
        examId: null,
        locked: !mayOpen(accessTo(course, step)),
      };
    }
    if (step.kind === 'exam') {
      const status = statusAt(step.examId);
      const done = Number(status === 'completed');
      return {
        ...presentNamed(step, step.exam),
        status,
        seen: done,
        known: done,
        total: 1,
        groupId: null,
        examId: step.examId.toString(),
        locked: !mayOpen(step.exam),
      };
    }
    const { group } = step;
    return {
      ...progressOf(standingIn(group._id), group.itemCount),
      ...presentNamed(step, group),
      groupId: group._id.toString(),
      examId: null,
      locked: !mayOpen(group),
    };
  }

  const outline = outlineOf(course.units, contents);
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
