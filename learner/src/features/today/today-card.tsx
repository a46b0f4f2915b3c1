import LocalFireDepartmentRounded from '@mui/icons-material/LocalFireDepartmentRounded';
import TuneRounded from '@mui/icons-material/TuneRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../components/callout';
import { Ring } from '../../components/study/score';
import { Tag } from '../../components/tag';
import { useWording } from '../../lib/i18n/use-wording';
import { type Day, reviewCount } from './queries';

function Figure({ count, label }: { count: number; label: string }): ReactNode {
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'baseline', gap: 1 }}>
      <Box
        component="b"
        sx={{ minWidth: '1.2em', fontSize: '1.625rem', fontWeight: 900, lineHeight: 1.25 }}
      >
        {count}
      </Box>{' '}
      {label}
    </Box>
  );
}

export function TodayCard({ day, onAdjust }: { day: Day; onAdjust: () => void }): ReactNode {
  const { t } = useWording();
  const { studied, streak, backlog, preferences } = day.today;
  const [reviews, fresh] = [reviewCount(day), day.plan.newItems.length];
  const reached = studied >= preferences.dailyGoal;
  return (
    <Paper
      component="section"
      aria-label={t('today.title')}
      sx={{
        display: 'grid',
        alignContent: 'space-between',
        gap: 2,
        p: { xs: 2, sm: 3 },
        borderBottomWidth: 4,
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography variant="h2" sx={{ flex: 1 }}>
          {t('today.title')}
        </Typography>
        <Tag tone={streak > 0 ? 'warning' : undefined}>
          <LocalFireDepartmentRounded />
          {t('today.streak', { count: streak })}
        </Tag>
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: { xs: 2.5, sm: 4 } }}>
        <Box sx={{ display: 'grid', justifyItems: 'center', gap: 0.5 }}>
          <Ring part={studied} whole={preferences.dailyGoal} size={104} />
          <Typography variant="body2" sx={{ color: reached ? 'success.ink' : 'text.secondary' }}>
            {t(reached ? 'today.goalReached' : 'today.goal')}
          </Typography>
        </Box>
        <div>
          <Box component="ul" sx={{ m: 0, p: 0 }}>
            <Figure count={reviews} label={t('today.toReview')} />
            <Figure count={fresh} label={t('today.toLearn')} />
          </Box>
          <Button
            startIcon={<TuneRounded />}
            onClick={onAdjust}
            sx={{ ml: -1, px: 1.25, fontSize: '0.875rem' }}
          >
            {t('today.adjust')}
          </Button>
        </div>
      </Box>
      {backlog && <Callout tone="info">{t('today.backlog')}</Callout>}
      {reviews + fresh > 0 ? (
        <Button variant="contained" size="large" component={Link} to="/review">
          {t(studied > 0 ? 'today.goOn' : 'today.start')}
        </Button>
      ) : (
        <>
          <Typography color="textSecondary">
            {t(studied > 0 ? 'today.done' : 'today.nothing')}
          </Typography>
          <Button variant="outlined" component={Link} to="/vocabulary-groups">
            {t('home.browse')}
          </Button>
        </>
      )}
    </Paper>
  );
}
