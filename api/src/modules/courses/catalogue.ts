import { type Skill, SKILLS_OF } from '@hangil/shared/courses/constants';
import type { CourseListQuery, CourseSummary } from '@hangil/shared/courses/contract';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { listRows, sliceFor } from '../../platform/database/list';
import { accessOf } from '../billing/service';
import { findExams } from '../exams/record-service';
import { findGroups } from '../study/items-service';
import { Course } from './model';
import { contentsOf, outlineOf } from './outline';
import { presentSummary } from './presenter';

/** Matches the courses in which a step that learners can see practises the skill. */
async function practising(skill: Skill): Promise<Record<string, unknown>> {
  const used = await Course.distinct('units.steps.groupId', { status: 'published' });
  const groupIds = [...(await findGroups(used.map(String))).values()]
    .filter(({ status, kind }) => status === 'published' && SKILLS_OF[kind].includes(skill))
    .map(({ _id }) => _id);
  const examsUsed = await Course.distinct('units.steps.examId', { status: 'published' });
  const examIds = [...(await findExams(examsUsed.map(String))).values()]
    .filter(({ status, skills }) => status === 'published' && skills.includes(skill))
    .map(({ _id }) => _id);
  return {
    $or: [
      { 'units.steps.examId': { $in: examIds } },
      { 'units.steps.groupId': { $in: groupIds } },
      ...(SKILLS_OF.lesson.includes(skill) ? [{ 'units.steps.kind': 'lesson' }] : []),
    ],
  };
}

export async function listCourses(
  ctx: Context,
  visitor: Caller | undefined,
  { page, perPage, skill, ...filter }: CourseListQuery & { id?: string[] },
): Promise<{ items: CourseSummary[]; total: number }> {
  const { rows, total } = await listRows(
    Course,
    { ...filter, ...(skill && (await practising(skill))), status: 'published' },
    sliceFor({ page, perPage }, { createdAt: 1 }),
  );
  const [contents, mayOpen] = await Promise.all([
    contentsOf(rows.flatMap(({ units }) => units)),
    accessOf(ctx, visitor),
  ]);
  const items = rows.map((course) =>
    presentSummary(course, outlineOf(course.units, contents), mayOpen(course)),
  );
  return { items, total };
}
