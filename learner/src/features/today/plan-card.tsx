import type { Plan } from '@hangil/shared/today/contract';
import { Box, Button, Link, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Callout } from '../../components/callout';
import { ProgressBar } from '../../components/progress-bar';
import { Tag } from '../../components/tag';
import { UnlockButton } from '../../components/unlock-button';
import { useWording } from '../../lib/i18n/use-wording';

const TONES = {
  onTrack: 'success',
  reviewing: 'success',
  tooShort: 'warning',
  over: 'info',
} as const;

export function PlanCard({
  plan: { course, exam },
  onAdjust,
}: {
  plan: Plan;
  onAdjust: () => void;
}): ReactNode {
  const { t, language, formatDate } = useWording();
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
      {course ? (
        <>
          <Box
            sx={{
              display: 'flex',
              alignItems: 'baseline',
              justifyContent: 'space-between',
              gap: 1,
            }}
          >
            <Link component={RouterLink} to={`/courses/${course.id}`}>
              {course.translations.name[language] ?? course.name}
            </Link>
            <Typography variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
              {t('today.plan.known', { known: course.known, total: course.total })}
            </Typography>
          </Box>
          <ProgressBar
            share={course.total > 0 ? course.known / course.total : 0}
            label={t('groups.progress')}
          />
        </>
      ) : (
        <Typography color="textSecondary">{t('today.plan.none')}</Typography>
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
      <Button variant="outlined" onClick={onAdjust}>
        {t(!course ? 'today.plan.choose' : exam ? 'today.plan.change' : 'today.plan.setDate')}
      </Button>
    </Paper>
  );
}
