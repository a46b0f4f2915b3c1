import { type Skill, SKILLS, SKILLS_OF } from '@hangil/shared/courses/constants';
import type { Id } from '../../platform/database/model';
import { type ExamHeading, findExams } from '../exams/record-service';
import { type AnyGroup, findGroups } from '../study/items-service';
import type { ExamStep, GroupStep, LessonStep, StepRow, UnitRow } from './model';

/** What steps point at, by id. */
export interface Contents {
  groups: ReadonlyMap<string, AnyGroup>;
  exams: ReadonlyMap<string, ExamHeading>;
}

export type ShownStep =
  | LessonStep
  | (GroupStep & { group: AnyGroup })
  | (ExamStep & { exam: ExamHeading });

export interface ShownUnit extends UnitRow {
  steps: ShownStep[];
}

export const stepsOf = <Step>(units: readonly { steps: Step[] }[]): Step[] =>
  units.flatMap(({ steps }) => steps);

export const groupIdsOf = (units: readonly UnitRow[]): Id[] =>
  stepsOf(units).flatMap((step) =>
    step.kind === 'lesson' || step.kind === 'exam' ? [] : [step.groupId],
  );

export const examIdsOf = (units: readonly UnitRow[]): Id[] =>
  stepsOf(units).flatMap((step) => (step.kind === 'exam' ? [step.examId] : []));

// One after the other, since a transaction takes one query at a time.
export const contentsOf = async (units: readonly UnitRow[]): Promise<Contents> => ({
  groups: await findGroups(groupIdsOf(units)),
  exams: await findExams(examIdsOf(units)),
});

export const lessonsOf = (units: readonly UnitRow[]): LessonStep[] =>
  stepsOf(units).filter((step) => step.kind === 'lesson');

function show(step: StepRow, { groups, exams }: Contents): ShownStep[] {
  if (step.kind === 'lesson') return [step];
  if (step.kind === 'exam') {
    const exam = exams.get(step.examId.toString());
    return exam?.status === 'published' && !exam.classOnly ? [{ ...step, exam }] : [];
  }
  const group = groups.get(step.groupId.toString());
  return group?.status === 'published' ? [{ ...step, group }] : [];
}

/** What learners see of a course. It is worked out on each reading, so it follows the groups and exams. */
export const outlineOf = (units: readonly UnitRow[], contents: Contents): ShownUnit[] =>
  units
    .map((unit) => ({ ...unit, steps: unit.steps.flatMap((step) => show(step, contents)) }))
    .filter(({ steps }) => steps.length > 0);

export function skillsOf(outline: readonly ShownUnit[]): Skill[] {
  const practised = new Set(
    stepsOf(outline).flatMap((step) =>
      step.kind === 'exam' ? step.exam.skills : SKILLS_OF[step.kind],
    ),
  );
  return SKILLS.filter((skill) => practised.has(skill));
}
