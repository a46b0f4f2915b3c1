import type { Id } from '../../platform/database/model';
import type { AssignmentRow } from '../classrooms/service';
import { type ExamHeading, findExams } from '../exams/record-service';
import { type AnyGroup, findGroups } from '../study/items-service';

type Named = Pick<AssignmentRow, 'kind' | 'contentId'>;

export type Content = AnyGroup | ExamHeading;
export type ContentOf = (assignment: Named) => Content | undefined;

export const isClassOnly = (content: Content | undefined): boolean =>
  content?.kind === 'exam' && content.classOnly === true;

export const contentIdsOf = (
  assignments: readonly Named[],
): Record<'groupIds' | 'examIds', Id[]> => ({
  groupIds: assignments.flatMap(({ kind, contentId }) => (kind === 'exam' ? [] : [contentId])),
  examIds: assignments.flatMap(({ kind, contentId }) => (kind === 'exam' ? [contentId] : [])),
});

/** Loads what these assignments point at, and returns a look-up. */
export async function contentsOf(assignments: readonly Named[]): Promise<ContentOf> {
  const { groupIds, examIds } = contentIdsOf(assignments);
  const all = new Map<string, Content>([
    ...(await findGroups(groupIds)),
    ...(await findExams(examIds)),
  ]);
  return ({ kind, contentId }) => {
    const content = all.get(contentId.toString());
    return content?.kind === kind ? content : undefined;
  };
}
