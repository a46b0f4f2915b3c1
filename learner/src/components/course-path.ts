import type { CoursePath, CourseStep } from '@hangil/shared/courses/contract';
import type { QueryKey, UseQueryOptions } from '@tanstack/react-query';
import { STEP_LOOKS } from './step-kinds';
import { api } from '../lib/api';
import { PROGRESS_KEY } from '../lib/study/answer-queue';

/** Under the progress key, so that the path is fetched again whenever answers reach the server. */
export const pathKey = (courseId: string): QueryKey => [PROGRESS_KEY, 'course', courseId];

export const pathQuery = (id: string): UseQueryOptions<CoursePath> => ({
  queryKey: pathKey(id),
  queryFn: () => api('GET /courses/{id}', { params: { id } }),
  refetchOnWindowFocus: true,
  meta: { quiet: true },
});

export const stepsOf = ({ units }: CoursePath): CourseStep[] => units.flatMap(({ steps }) => steps);

export const nextStepOf = (course: CoursePath): CourseStep | undefined =>
  stepsOf(course).find(({ id }) => id === course.nextStepId);

export const countCompleted = (steps: CourseStep[]): number =>
  steps.filter(({ status }) => status === 'completed').length;

export const addressOf = ({ kind, id, groupId, examId }: CourseStep, courseId: string): string =>
  STEP_LOOKS[kind].path(groupId ?? examId ?? id, courseId);
