import type { CoursePath, CourseStep } from '@hangil/shared/courses/contract';
import LockRounded from '@mui/icons-material/LockRounded';
import { Box, Link, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { IconTile } from '../../components/icon-tile';
import { linkCard, stretchedLink } from '../../components/link-card';
import { ProgressBar } from '../../components/progress-bar';
import { StatusTag } from '../../components/status-tag';
import { STEP_LOOKS } from '../../components/step-kinds';
import { Tag } from '../../components/tag';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { addressOf, countCompleted } from '../../components/course-path';

/** Joins a step to the one above it. */
const link = {
  content: '""',
  position: 'absolute',
  left: 34,
  top: -15,
  width: 4,
  height: 14,
  bgcolor: 'divider',
};

function Step({ step, course }: { step: CourseStep; course: CoursePath }): ReactNode {
  const { t: app, language } = useWording();
  const { Icon, tone, counted } = STEP_LOOKS[step.kind];
  const title = step.translations.title[language] ?? step.title;
  const isNext = step.id === course.nextStepId;
  return (
    <Paper
      component="li"
      aria-current={isNext ? 'step' : undefined}
      sx={{
        ...linkCard,
        display: 'flex',
        gap: 1.5,
        p: 1.5,
        'li + &::before': link,
        ...(isNext && { borderColor: 'primary.ink' }),
      }}
    >
      <IconTile tone={step.locked ? 'warning' : tone}>
        {step.locked ? <LockRounded /> : <Icon />}
      </IconTile>
      <Box sx={{ flex: 1, minWidth: 0, display: 'grid', gap: 0.5 }}>
        <Typography variant="h3">
          <Link component={RouterLink} to={addressOf(step, course.id)} sx={stretchedLink}>
            {title}
          </Link>
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}>
          <Typography variant="body2" color="textSecondary" sx={{ mr: 'auto' }}>
            {app(`steps.kinds.${step.kind}`)}
            {counted && ` · ${app('today.plan.known', { known: step.known, total: step.total })}`}
          </Typography>
          {step.status !== 'notStarted' && <StatusTag status={step.status} />}
          {step.locked && <Tag tone="warning">{app('groups.locked')}</Tag>}
        </Box>
        {counted && step.status === 'inProgress' && (
          <Box sx={{ display: 'flex', mt: 0.5, pointerEvents: 'none' }}>
            <ProgressBar share={step.known / step.total} label={title} />
          </Box>
        )}
      </Box>
    </Paper>
  );
}

interface Props {
  course: CoursePath;
  unit: CoursePath['units'][number];
  number: number;
}

export function UnitSteps({ course, unit, number }: Props): ReactNode {
  const { language } = useWording();
  const t = useNamespace('courses');
  return (
    <section>
      <Typography variant="body2" color="textSecondary">
        {t('course.unit', { number })} ·{' '}
        {t('course.done', { done: countCompleted(unit.steps), count: unit.steps.length })}
      </Typography>
      <Typography variant="h2">{unit.translations.title[language] ?? unit.title}</Typography>
      <Box component="ol" sx={{ display: 'grid', gap: 1.75, m: 0, mt: 1.25, p: 0 }}>
        {unit.steps.map((step) => (
          <Step key={step.id} step={step} course={course} />
        ))}
      </Box>
    </section>
  );
}
