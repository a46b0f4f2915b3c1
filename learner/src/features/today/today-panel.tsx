import LocalFireDepartmentRounded from '@mui/icons-material/LocalFireDepartmentRounded';
import TuneRounded from '@mui/icons-material/TuneRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Callout } from '../../components/callout';
import { Pending } from '../../components/states';
import { Ring } from '../../components/study/score';
import { Tag } from '../../components/tag';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { queryClient } from '../../lib/query-client';
import { Homework, homeworkQuery } from './homework';
import { PlanCard } from './plan-card';
import { deviceTimeZone, PreferencesDialog } from './preferences-dialog';
import { type Day, dayQuery, reviewCount } from './queries';
import { Shortcuts } from './shortcuts';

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

function TodayCard({ day, onAdjust }: { day: Day; onAdjust: () => void }): ReactNode {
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
          <Button
            variant={studied > 0 ? 'outlined' : 'contained'}
            size="large"
            component={Link}
            to="/vocabulary-groups"
          >
            {t('home.browse')}
          </Button>
        </>
      )}
    </Paper>
  );
}

/** Tells the server where the learner's days are cut, the first time that it can be known. */
function useOwnTimeZone(isUnset: boolean): void {
  const { mutate } = useMutation({
    // The school's time zone serves if this fails, so a failure is not worth a toast.
    mutationFn: () =>
      api('PUT /study/preferences', { body: { timeZone: deviceTimeZone() } }).catch(
        () => undefined,
      ),
    onSuccess: (saved) => saved && queryClient.invalidateQueries(dayQuery),
  });
  useEffect(() => {
    if (isUnset) mutate();
  }, [isUnset, mutate]);
}

/** What a signed-in learner's home leads with. `children` wait for it, or it would push them down. */
export function TodayPanel({ children }: { children: ReactNode }): ReactNode {
  const { t, formatDate } = useWording();
  const { user } = useAuth();
  const { data, error, refetch } = useQuery(dayQuery);
  const homework = useQuery({ ...homeworkQuery, enabled: user?.role === 'student' });
  // Assignments stand above the day, and would push it down if they came after it.
  const day = homework.isLoading && !homework.isFetched ? undefined : data;
  const [address, setAddress] = useSearchParams();
  useOwnTimeZone(day?.today.preferences.timeZone === null);
  const adjust = (): void => setAddress({ plan: '' });
  const trialEnd = user?.subscription?.status === 'trial' ? user.subscription.endsAt : null;

  return (
    <>
      <Typography variant="h1">{t('home.welcome', { name: user?.name })}</Typography>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
        {trialEnd && t('home.trialUntil', { date: formatDate(trialEnd) })}
      </Typography>
      {!day && <Pending title={t('study.failed')} error={error} retry={refetch} />}
      {day && <Homework query={homework} />}
      {day && (
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1.15fr 1fr' },
            gap: { xs: 1.5, sm: 2 },
          }}
        >
          <TodayCard day={day} onAdjust={adjust} />
          <Box sx={{ display: 'grid', gridTemplateRows: '1fr auto', gap: { xs: 1.5, sm: 2 } }}>
            <PlanCard plan={day.plan} onAdjust={adjust} />
            <Shortcuts withClasses={homework.data?.inClass === true && homework.data.total === 0} />
          </Box>
        </Box>
      )}
      {(day ?? error) && children}
      {day && address.has('plan') && (
        <PreferencesDialog
          day={day}
          courseId={address.get('plan') ?? ''}
          onClose={() => setAddress({}, { replace: true })}
        />
      )}
    </>
  );
}
