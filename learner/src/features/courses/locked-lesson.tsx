import LockRounded from '@mui/icons-material/LockRounded';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '../../components/states';
import { UnlockButton } from '../../components/unlock-button';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { NotLoaded } from './not-loaded';
import { pathQuery, stepsOf } from '../../components/course-path';

/** The server keeps the lesson back, so its title and language come from its course. */
export function LockedLesson({ id, lessonId }: { id: string; lessonId: string }): ReactNode {
  const { common, language } = useWording();
  const t = useNamespace('courses');
  const query = useQuery(pathQuery(id));
  const course = query.data;
  if (!course) return <NotLoaded what="course" query={query} />;
  const step = stepsOf(course).find((one) => one.id === lessonId);
  return (
    <Notice
      heading="h1"
      icon={<LockRounded />}
      tone="warning"
      title={t('lesson.locked')}
      text={t('lesson.lockedText', {
        title: step?.translations.title[language] ?? step?.title ?? course.name,
        language: common.languages[course.language],
      })}
    >
      <UnlockButton language={course.language} />
    </Notice>
  );
}
