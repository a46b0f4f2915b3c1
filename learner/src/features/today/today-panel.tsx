import { Box, Link, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router';
import { Pending } from '../../components/states';
import { api } from '../../lib/api';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { deviceTimeZone } from '../../lib/moment';
import { PLANS_PATH } from '../../lib/plans-path';
import { queryClient } from '../../lib/query-client';
import { CourseCard } from './course-card';
import { CourseChoice } from './course-choice';
import { Homework, homeworkQuery } from './homework';
import { PreferencesDialog } from './preferences-dialog';
import { dayQuery, reviewCount } from './queries';
import { Shortcuts } from './shortcuts';
import { TodayCard } from './today-card';
import { useWayAhead } from './use-way-ahead';

const column = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: { xs: 1.5, sm: 2 },
};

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

function Greeting(): ReactNode {
  const { t, formatDate } = useWording();
  const { user } = useAuth();
  const trialEnd = user?.subscription?.status === 'trial' ? user.subscription.endsAt : null;
  return (
    <>
      <Typography variant="h1">{t('home.welcome', { name: user?.name })}</Typography>
      <Typography color="textSecondary" sx={{ mt: 0.5, mb: 2 }}>
        {trialEnd && (
          <>
            {t('home.trialUntil', { date: formatDate(trialEnd) })}{' '}
            <Link component={RouterLink} to={PLANS_PATH} sx={{ whiteSpace: 'nowrap' }}>
              {t('plan.see')}
            </Link>
          </>
        )}
      </Typography>
    </>
  );
}

/** What a signed-in learner's home leads with. `children` wait for it, or it would push them down. */
export function TodayPanel({ children }: { children: ReactNode }): ReactNode {
  const { t } = useWording();
  const { user } = useAuth();
  const { data, error, refetch } = useQuery(dayQuery);
  const homework = useQuery({ ...homeworkQuery, enabled: user?.role === 'student' });
  const { path, choices, waiting } = useWayAhead(data?.plan);
  // The cards come together, since one that came later would move the others.
  const day = waiting || (homework.isLoading && !homework.isFetched) ? undefined : data;
  const [address, setAddress] = useSearchParams();
  useOwnTimeZone(day?.today.preferences.timeZone === null);
  const adjust = (): void => setAddress({ plan: '' });

  if (!day) {
    return (
      <>
        <Greeting />
        <Pending title={t('study.failed')} error={error} retry={refetch} />
        {error && children}
      </>
    );
  }
  // With nothing due, as on the first day, the way on is a course.
  const idle = reviewCount(day) + day.plan.newItems.length === 0;
  const today = <TodayCard day={day} onAdjust={adjust} />;
  const course = path ? (
    <CourseCard path={path} plan={day.plan} leads={idle} onAdjust={adjust} />
  ) : (
    choices.length > 0 && <CourseChoice courses={choices} leads={idle} />
  );
  const [first, second] = idle && course ? [course, today] : [today, course];
  return (
    <>
      <Greeting />
      <Box
        sx={{
          ...column,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '1.15fr 1fr' },
          alignItems: 'start',
        }}
      >
        <Box sx={column}>
          {!idle && first}
          <Homework query={homework} />
          {idle && first}
        </Box>
        <Box sx={column}>
          {second}
          <Shortcuts withClasses={homework.data?.inClass === true && homework.data.total === 0} />
        </Box>
      </Box>
      {children}
      {address.has('plan') && (
        <PreferencesDialog
          day={day}
          courseId={address.get('plan') ?? ''}
          onClose={() => setAddress({}, { replace: true })}
        />
      )}
    </>
  );
}
