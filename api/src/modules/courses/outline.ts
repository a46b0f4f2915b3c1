import { type Skill, SKILLS, SKILLS_OF } from '@hangil/shared/courses/constants';
import type { Id } from '../../platform/database/model';
import type { AnyGroup } from '../study/items-service';
import type { GroupStep, LessonStep, StepRow, UnitRow } from './model';

export type Groups = ReadonlyMap<string, AnyGroup>;
export type ShownStep = LessonStep | (GroupStep & { group: AnyGroup });

export interface ShownUnit extends UnitRow {
  steps: ShownStep[];
}

export const stepsOf = <Step>(units: readonly { steps: Step[] }[]): Step[] =>
  units.flatMap(({ steps }) => steps);

export const groupIdsOf = (units: readonly UnitRow[]): Id[] =>
  stepsOf(units).flatMap((step) => (step.kind === 'lesson' ? [] : [step.groupId]));

export const lessonsOf = (units: readonly UnitRow[]): LessonStep[] =>
  stepsOf(units).filter((step) => step.kind === 'lesson');

function show(step: StepRow, groups: Groups): ShownStep[] {
  if (step.kind === 'lesson') return [step];
  const group = groups.get(step.groupId.toString());
  return group?.status === 'published' ? [{ ...step, group }] : [];
}

/** What learners see of a course. It is worked out on each reading, so it follows the groups. */
export const outlineOf = (units: readonly UnitRow[], groups: Groups): ShownUnit[] =>
  units
    .map((unit) => ({ ...unit, steps: unit.steps.flatMap((step) => show(step, groups)) }))
    .filter(({ steps }) => steps.length > 0);

export function skillsOf(outline: readonly ShownUnit[]): Skill[] {
  const practised = new Set(stepsOf(outline).flatMap(({ kind }) => SKILLS_OF[kind]));
  return SKILLS.filter((skill) => practised.has(skill));
}
