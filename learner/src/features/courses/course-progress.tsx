import type { CoursePath } from '@hangil/shared/courses/contract';
import EventRounded from '@mui/icons-material/EventRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../components/callout';
import { Ring } from '../../components/study/score';
import { UnlockButton } from '../../components/unlock-button';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { addressOf, countCompleted, nextStepOf, stepsOf } from '../../components/course-path';

/** How far the learner has come, and the one way on. */
export function CourseProgress({ course }: { course: CoursePath }): ReactNode {
  const { t: app, language } = useWording();
  const t = useNamespace('courses');
  const steps = stepsOf(course);
  const done = countCompleted(steps);
  const locked = steps.filter((step) => step.locked).length;
  const begun = steps.some(({ status }) => status !== 'notStarted');
  const next = nextStepOf(course);
  return (
    <Paper
      component="section"
      aria-label={app('groups.progress')}
      sx={{
        display: 'grid',
        gap: 1.5,
        p: 2,
        order: { md: 1 },
        position: { md: 'sticky' },
        top: 96,
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
        <Ring part={done} whole={steps.length} size={88} />
        <Box sx={{ flex: 1 }}>
          <Typography variant="h3" component="p">
            {t('course.done', { done, count: steps.length })}
          </Typography>
          <Typography color="textSecondary">
            {next
              ? t('course.next', { title: next.translations.title[language] ?? next.title })
              : t('course.finished')}
          </Typography>
        </Box>
      </Box>
      {next && (
        <Button variant="contained" component={Link} to={addressOf(next, course.id)}>
          {begun ? app('study.continue') : t('course.start')}
        </Button>
      )}
      {steps.some(({ groupId }) => groupId) && (
        <Button
          component={Link}
          to={`/?plan=${course.id}`}
          startIcon={<EventRounded />}
          sx={{ fontSize: '0.9375rem' }}
        >
          {t('course.plan')}
        </Button>
      )}
      {locked > 0 && (
        <Callout
          tone="warning"
          actions={<UnlockButton variant="text" language={course.language} />}
        >
          {t('course.locked', { count: locked })}
        </Callout>
      )}
    </Paper>
  );
}
