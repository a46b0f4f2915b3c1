import type { ValidationKey } from '@hangil/shared/messages/messages';
import type * as z from 'zod';
import { AppError } from '../../platform/app-error';
import { findGroups } from '../study/items-service';
import type { CourseRow, GroupStep, UnitRow } from './model';
import { groupIdsOf, type Groups, outlineOf } from './outline';

type Draft = Pick<CourseRow, 'language' | 'status' | 'units'>;

function groupIssues(
  { units, language }: Draft,
  groups: Groups,
  before?: Draft,
): z.core.$ZodIssue[] {
  const held = new Set(groupIdsOf(before?.units ?? []).map(String));
  const met = new Set<string>();

  function problemWith({ kind, groupId }: GroupStep): ValidationKey | undefined {
    const id = groupId.toString();
    if (met.has(id)) return 'repeatedGroup';
    met.add(id);
    const group = groups.get(id);
    // A group that was deleted after it joined the course is no fault of this edit.
    if (!group && held.has(id)) return undefined;
    if (group?.kind !== kind) return 'missingRecord';
    return group.language === language ? undefined : 'otherLanguage';
  }

  return units.flatMap(({ steps }, unit) =>
    steps.flatMap((step, position) => {
      const message = step.kind !== 'lesson' && problemWith(step);
      const path = ['units', unit, 'steps', position, 'groupId'];
      return message ? [{ code: 'custom' as const, path, message }] : [];
    }),
  );
}

/** A unit that lost its groups while the course was published does not hold up later edits. */
function isComplete({ units }: Draft, groups: Groups, before?: Draft): boolean {
  const isEmpty = (unit: UnitRow): boolean => outlineOf([unit], groups).length === 0;
  const emptied = before?.status === 'published' ? before.units.filter(isEmpty) : [];
  return (
    units.length > 0 &&
    units.filter(isEmpty).every((unit) => emptied.some(({ _id }) => _id.equals(unit._id)))
  );
}

/** Refuses a course that may not be stored, new or in place of `before`. */
export async function assertSound(course: Draft, before?: Draft): Promise<void> {
  const groups = await findGroups(groupIdsOf([...course.units, ...(before?.units ?? [])]));
  const samePath = course.units === before?.units && course.language === before.language;
  const issues = samePath ? [] : groupIssues(course, groups, before);
  if (issues.length > 0) throw new AppError('validation_failed', { issues });
  if (course.status === 'published' && !isComplete(course, groups, before))
    throw new AppError('course_empty');
}
