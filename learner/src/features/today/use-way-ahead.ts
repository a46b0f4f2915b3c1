import type { CoursePath, CourseSummary } from '@hangil/shared/courses/contract';
import type { Plan } from '@hangil/shared/today/contract';
import { useQuery } from '@tanstack/react-query';
import { pathQuery } from '../../components/course-path';
import { useAuth } from '../../lib/auth';
import { coursesQuery } from './queries';

const MOST_CHOICES = 3;

interface WayAhead {
  /** The course of the learner's plan, or else the unfinished one that they last read in. */
  path: CoursePath | undefined;
  /** Without one, the courses to start: after a finished one, those that follow it. */
  choices: CourseSummary[];
  waiting: boolean;
}

export function useWayAhead(plan: Plan | undefined): WayAhead {
  const languages = useAuth().user?.subscription?.languages;
  const id = plan?.course?.id ?? plan?.lastReadCourseId;
  const own = useQuery({ ...pathQuery(id ?? ''), enabled: Boolean(id) });
  const finished = !plan?.course && own.data?.nextStepId === null;
  const choosing = plan !== undefined && (!id || finished);
  const catalogue = useQuery({ ...coursesQuery, enabled: choosing });
  const courses = (catalogue.data?.items ?? []).filter(
    ({ language }) => languages?.includes(language) ?? true,
  );
  const start = courses.findIndex((course) => course.id === id) + 1;
  return {
    path: finished ? undefined : own.data,
    choices: choosing ? courses.slice(start, start + MOST_CHOICES) : [],
    waiting: [own, catalogue].some(({ isLoading, isFetched }) => isLoading && !isFetched),
  };
}
