import type { AssignmentRow } from '../classrooms/service';
import { type ExamHeading, findExams } from '../exams/record-service';
import { type AnyGroup, findGroups } from '../study/items-service';

type Named = Pick<AssignmentRow, 'kind' | 'contentId'>;

export type Content = AnyGroup | ExamHeading;
export type ContentOf = (assignment: Named) => Content | undefined;

export const isClassOnly = (content: Content | undefined): boolean =>
  content?.kind === 'exam' && content.classOnly === true;

/** Loads what these assignments point at, and returns a look-up. */
export async function contentsOf(assignments: readonly Named[]): Promise<ContentOf> {
  const idsOf = (exams: boolean): Named['contentId'][] =>
    assignments.filter(({ kind }) => (kind === 'exam') === exams).map(({ contentId }) => contentId);
  const all = new Map<string, Content>([
    ...(await findGroups(idsOf(false))),
    ...(await findExams(idsOf(true))),
  ]);
  return ({ kind, contentId }) => {
    const content = all.get(contentId.toString());
    return content?.kind === kind ? content : undefined;
  };
}
