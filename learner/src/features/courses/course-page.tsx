import type { CoursePath } from '@hangil/shared/courses/contract';
import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { GroupTags } from '../../components/groups/group-tags';
import { Page } from '../../components/page';
import { groupText } from '../../lib/group-text';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { isMissing } from '../../lib/query-client';
import { BackLink } from '../../components/back-link';
import { NothingHere } from '../../components/groups/catalogue-section';
import { CourseProgress } from './course-progress';
import { NotLoaded } from './not-loaded';
import { pathQuery } from '../../components/course-path';
import { UnitSteps } from './unit-steps';

function Course({ course }: { course: CoursePath }): ReactNode {
  const { language } = useWording();
  const t = useNamespace('courses');
  const { name, description } = groupText(course, language);
  return (
    <>
      <Typography variant="h1" sx={{ mb: 1 }}>
        {name}
      </Typography>
      <GroupTags group={course} />
      <Box sx={{ maxWidth: 720, mt: 1.25, mb: { xs: 2, sm: 3 }, color: 'text.secondary' }}>
        {description && (
          <Typography sx={{ mb: 0.5, whiteSpace: 'pre-line' }}>{description}</Typography>
        )}
        <Typography variant="body2">
          {course.skills.length > 0 &&
            t('course.skills', {
              skills: course.skills.map((skill) => t(`skills.${skill}`)).join(' · '),
            })}
        </Typography>
      </Box>
      {course.stepCount === 0 ? (
        <NothingHere>{t('course.empty')}</NothingHere>
      ) : (
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 380px' },
            alignItems: 'start',
            gap: { xs: 3, md: 4 },
          }}
        >
          <CourseProgress course={course} />
          <Box sx={{ display: 'grid', gap: 3 }}>
            {course.units.map((unit, index) => (
              <UnitSteps key={unit.id} course={course} unit={unit} number={index + 1} />
            ))}
          </Box>
        </Box>
      )}
    </>
  );
}

export function CoursePage(): ReactNode {
  const t = useNamespace('courses');
  const { courseId: id = '' } = useParams();
  const course = useQuery(pathQuery(id));
  return (
    <Page>
      <BackLink to="/courses">{t('all')}</BackLink>
      {course.data && !isMissing(course.error) ? (
        <Course course={course.data} />
      ) : (
        <NotLoaded what="course" query={course} />
      )}
    </Page>
  );
}
