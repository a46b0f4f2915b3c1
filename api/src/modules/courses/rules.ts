import type { ValidationKey } from '@hangil/shared/messages/messages';
import type * as z from 'zod';
import { AppError } from '../../platform/app-error';
import type { CourseRow, ExamStep, GroupStep, UnitRow } from './model';
import { type Contents, contentsOf, examIdsOf, groupIdsOf, outlineOf } from './outline';

type Draft = Pick<CourseRow, 'language' | 'status' | 'units'>;

function stepIssues(
  { units, language }: Draft,
  { groups, exams }: Contents,
  { units: unitsBefore }: Pick<Draft, 'units'> = { units: [] },
): z.core.$ZodIssue[] {
  const held = new Set([...groupIdsOf(unitsBefore), ...examIdsOf(unitsBefore)].map(String));
  const met = new Set<string>();

  function problemWith(step: GroupStep | ExamStep): ValidationKey | undefined {
    const isExam = step.kind === 'exam';
    const id = (isExam ? step.examId : step.groupId).toString();
    if (met.has(id)) return isExam ? 'repeatedExam' : 'repeatedGroup';
    met.add(id);
    const content = exams.get(id) ?? groups.get(id);
    // What was deleted after it joined the course is no fault of this edit.
    if (!content && held.has(id)) return undefined;
    if (content?.kind !== step.kind) return 'missingRecord';
    if (content.kind === 'exam' && content.classOnly && !held.has(id)) return 'classOnlyExam';
    if (content.language === language) return undefined;
    return isExam ? 'examInOtherLanguage' : 'otherLanguage';
  }

  return units.flatMap(({ steps }, unit) =>
    steps.flatMap((step, position) => {
      const message = step.kind !== 'lesson' && problemWith(step);
      const path = ['units', unit, 'steps', position, step.kind === 'exam' ? 'examId' : 'groupId'];
      return message ? [{ code: 'custom' as const, path, message }] : [];
    }),
  );
}

/** A unit that lost its steps while the course was published does not hold up later edits. */
function isComplete({ units }: Draft, contents: Contents, before?: Draft): boolean {
  const isEmpty = (unit: UnitRow): boolean => outlineOf([unit], contents).length === 0;
  const emptied = before?.status === 'published' ? before.units.filter(isEmpty) : [];
  return (
    units.length > 0 &&
    units.filter(isEmpty).every((unit) => emptied.some(({ _id }) => _id.equals(unit._id)))
  );
}

/** Refuses a course that may not be stored, new or in place of `before`. */
export async function assertSound(course: Draft, before?: Draft): Promise<void> {
  const contents = await contentsOf([...course.units, ...(before?.units ?? [])]);
  const samePath = course.units === before?.units && course.language === before.language;
  const issues = samePath ? [] : stepIssues(course, contents, before);
  if (issues.length > 0) throw new AppError('validation_failed', { issues });
  if (course.status === 'published' && !isComplete(course, contents, before))
    throw new AppError('course_empty');
}
