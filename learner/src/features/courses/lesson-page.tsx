import { hasErrorCode } from '@hangil/shared/http/request-error';
import { Button, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Page } from '../../components/page';
import { Loading } from '../../components/states';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { part } from '../../lib/lazy';
import { queryClient } from '../../lib/query-client';
import { BackLink } from '../../components/back-link';
import { LessonText } from './lesson-text';
import { LockedLesson } from './locked-lesson';
import { NotLoaded } from './not-loaded';
import { addressOf, nextStepOf, pathKey } from '../../components/course-path';
import { withKorean } from './with-korean';

const Activities = part(async () => (await import('./activities/activities')).Activities);

export function LessonPage(): ReactNode {
  const { t: app, language } = useWording();
  const t = useNamespace('courses');
  const navigate = useNavigate();
  const { courseId: id = '', lessonId = '' } = useParams();
  const params = { id, lessonId };
  const toCourse = `/courses/${encodeURIComponent(id)}`;
  const query = useQuery({
    queryKey: ['lesson', params],
    queryFn: () => api('GET /courses/{id}/lessons/{lessonId}', { params }),
    meta: { quiet: true },
  });
  const finish = useMutation({
    mutationFn: () => api('PUT /courses/{id}/lessons/{lessonId}/completion', { params }),
    onSuccess: (course) => queryClient.setQueryData(pathKey(course.id), course),
  });
  function goOn(): void {
    // Given here, it does not run for a learner who has left the page meanwhile.
    finish.mutate(undefined, {
      onSuccess(course) {
        const next = nextStepOf(course);
        void navigate(next && !next.locked ? addressOf(next, course.id) : toCourse);
      },
    });
  }

  const lesson = query.data;
  return (
    <Page width={760}>
      <BackLink to={toCourse}>{app('groups.toCourse')}</BackLink>
      {lesson ? (
        <article key={lesson.id}>
          <Typography variant="h1">
            {withKorean(lesson.translations.title[language] ?? lesson.title)}
          </Typography>
          <LessonText body={lesson.translations.body[language] ?? lesson.body} />
          {lesson.activities.length > 0 && (
            <Suspense fallback={<Loading />}>
              <Activities activities={lesson.activities} />
            </Suspense>
          )}
          <Button
            variant="contained"
            size="large"
            loading={finish.isPending}
            onClick={goOn}
            sx={{ mt: 2, width: { xs: '100%', sm: 'auto' } }}
          >
            {t('lesson.finish')}
          </Button>
        </article>
      ) : hasErrorCode(query.error, 'subscription_required') ? (
        <LockedLesson {...params} />
      ) : (
        <NotLoaded what="lesson" query={query} />
      )}
    </Page>
  );
}
