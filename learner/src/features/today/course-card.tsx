import type { CoursePath } from '@hangil/shared/courses/contract';
import type { Plan } from '@hangil/shared/today/contract';
import EventRounded from '@mui/icons-material/EventRounded';
import { Box, Button, Link, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Callout } from '../../components/callout';
import { addressOf, countCompleted, nextStepOf, stepsOf } from '../../components/course-path';
import { ProgressBar } from '../../components/progress-bar';
import { Tag } from '../../components/tag';
import { UnlockButton } from '../../components/unlock-button';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';

const TONES = {
  onTrack: 'success',
  reviewing: 'success',
  tooShort: 'warning',
  over: 'info',
} as const;

interface Props {
  /** That of the plan's course, if the plan has one. */
  path: CoursePath;
  plan: Plan;
  /** Nothing else on the page asks to be done. */
  leads: boolean;
  onAdjust: () => void;
}

export function CourseCard({ path, plan: { course, exam }, leads, onAdjust }: Props): ReactNode {
  const { t, language, formatDate } = useWording();
  const [steps, next] = [stepsOf(path), nextStepOf(path)];
  // A course of lessons alone has no items to count or to pace.
  const paced = course !== null && course.total > 0;
  const [done, total] = paced
    ? [course.known, course.total]
    : [countCompleted(steps), steps.length];
  // Items behind a lock cannot be learned in time, whatever the pace.
  const blocked = course !== null && course.locked > 0;
  return (
    <Paper
      component="section"
      aria-label={t('today.plan.title')}
      sx={{ display: 'grid', alignContent: 'start', gap: 1.25, p: { xs: 2, sm: 3 } }}
    >
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
        }}
      >
        <Typography variant="h3" component="h2">
          {t('today.plan.title')}
        </Typography>
        {exam && exam.daysLeft > 0 && (
          <Tag tone="info">{t('today.plan.daysLeft', { count: exam.daysLeft })}</Tag>
        )}
      </Box>
      <Box
        sx={{ display: 'flex', alignItems: 'baseline', justifyContent: 'space-between', gap: 1 }}
      >
        <Link component={RouterLink} to={`/courses/${path.id}`}>
          {groupText(path, language).name}
        </Link>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
          {paced
            ? t('today.plan.known', { known: done, total })
            : t('today.plan.steps', { done, total })}
        </Typography>
      </Box>
      <ProgressBar share={total > 0 ? done / total : 0} label={t('groups.progress')} />
      {next && (
        <Button
          variant={leads ? 'contained' : 'outlined'}
          size={leads ? 'large' : 'medium'}
          component={RouterLink}
          to={addressOf(next, path.id)}
          sx={{ mt: 0.5, textAlign: 'center' }}
        >
          {t('today.plan.next', { title: next.translations.title[language] ?? next.title })}
        </Button>
      )}
      {course && exam && !(blocked && exam.state === 'onTrack') && (
        <Callout tone={TONES[exam.state]}>
          {t(`today.plan.states.${exam.state}`, {
            date: formatDate(`${exam.date}T12:00`),
            perDay: exam.perDay,
            reachable: exam.reachable,
            unseen: course.unseen,
          })}
        </Callout>
      )}
      {blocked && (
        <>
          <Callout tone="warning">{t('today.plan.locked', { count: course.locked })}</Callout>
          <UnlockButton language={course.language} />
        </>
      )}
      {course && (
        <Button
          startIcon={<EventRounded />}
          onClick={onAdjust}
          sx={{ mb: -1, fontSize: '0.9375rem' }}
        >
          {t(exam || !paced ? 'today.plan.change' : 'today.plan.setDate')}
        </Button>
      )}
    </Paper>
  );
}
