import { Box, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router';
import { Pending } from '../../components/states';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { deviceTimeZone } from '../../lib/moment';
import { queryClient } from '../../lib/query-client';
import { Homework, homeworkQuery } from './homework';
import { PlanCard } from './plan-card';
import { PreferencesDialog } from './preferences-dialog';
import { dayQuery } from './queries';
import { Shortcuts } from './shortcuts';
import { TodayCard } from './today-card';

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
