import type { CourseSummary } from '@hangil/shared/courses/contract';
import type { Lesson, UnitHeading } from '@hangil/shared/courses/schemas';
import type { RecordOf } from '@hangil/shared/resources';
import { found } from '../../platform/app-error';
import { presentStamps } from '../../platform/database/model';
import { presentPublished } from '../content/service';
import type { CourseRow, LessonStep, LessonText, UnitRow } from './model';
import { type Contents, outlineOf, type ShownUnit, skillsOf, stepsOf } from './outline';

export function presentHeading({ _id, title, translations }: UnitRow | LessonStep): UnitHeading {
  return { id: _id.toString(), title, translations: { title: translations ?? {} } };
}

export function presentLesson(step: LessonStep, text: LessonText): Lesson {
  return {
    ...presentHeading(step),
    body: text.body,
    translations: { title: step.translations ?? {}, body: text.translations ?? {} },
    activities: text.activities ?? [],
  };
}

export function presentSummary(
  course: CourseRow,
  outline: readonly ShownUnit[],
  open: boolean,
): CourseSummary {
  return {
    ...presentPublished(course),
    locked: !open,
    skills: skillsOf(outline),
    unitCount: outline.length,
    stepCount: stepsOf(outline).length,
  };
}

/** Its lessons have their bodies if the course was loaded with its texts, which a list is not. */
export function presentRecord(course: CourseRow, contents: Contents): RecordOf<'courses'> {
  const texts = new Map(course.texts?.map((text) => [text._id.toString(), text]));
  return {
    ...presentPublished(course),
    ...presentStamps(course),
    status: course.status,
    starter: course.starter === true,
    skills: skillsOf(outlineOf(course.units, contents)),
    units: course.units.map((unit) => ({
      ...presentHeading(unit),
      steps: unit.steps.map((step) => {
        const id = step._id.toString();
        if (step.kind === 'exam') return { id, kind: step.kind, examId: step.examId.toString() };
        if (step.kind !== 'lesson')
          return { id, kind: step.kind, groupId: step.groupId.toString() };
        const lesson = course.texts
          ? presentLesson(step, found(texts.get(id)))
          : presentHeading(step);
        return { ...lesson, kind: step.kind, free: step.free };
      }),
    })),
  };
}
