import type { Home } from '@hangil/shared/home/contract';
import { Box, Skeleton } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { CardGrid } from '../../components/groups/catalogue-card';
import { Failed } from '../../components/states';
import { useAuth } from '../../lib/auth';
import { bootWording } from '../../lib/i18n/i18n';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { Invitation } from './pitch/invitation';
import { Pitch } from './pitch/pitch';
import { Plans } from './plans';
import { homeQuery } from './queries';
import { Ranking } from './ranking/ranking';
import { Reviews } from './reviews/reviews';
import { TopCourses, TopGroups, TopPosts } from './top-lists';

const gap = { xs: 1, sm: 2.5 };

/** In columns, which look whole with one card each as with three. */
const sideBySide = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'repeat(3, minmax(0, 1fr))' },
  rowGap: gap,
  columnGap: 2,
  '& h2': { fontSize: { md: '1.3125rem' } },
  '& h2 + a': { mr: { md: 0 }, px: { md: 1 } },
};

/** As tall as the window, so that the sections push nothing aside when they come. */
function Placeholder(): ReactNode {
  return (
    <Box
      component="output"
      aria-label={bootWording().loading}
      sx={{ display: 'block', minHeight: '100dvh' }}
    >
      <Box aria-hidden>
        <Skeleton width={220} height={48} />
        <CardGrid>
          {[1, 2, 3].map((card) => (
            <Skeleton
              key={card}
              component="li"
              variant="rounded"
              height={160}
              sx={{ borderRadius: 2.5 }}
            />
          ))}
        </CardGrid>
      </Box>
    </Box>
  );
}

function Worded({
  query: { data: home, error, refetch },
}: {
  query: UseQueryResult<Home>;
}): ReactNode {
  useNamespace('home');
  const { t } = useWording();
  const { user } = useAuth();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap,
        mt: user ? 2 : { xs: 7, md: 11 },
      }}
    >
      {!user && <Pitch />}
      {!home &&
        (error ? (
          <Failed title={t('home.failed')} error={error} retry={refetch} />
        ) : (
          <Placeholder />
        ))}
      {home && (
        <>
          <Ranking learners={home.learners} />
          <Box sx={sideBySide}>
            <TopCourses courses={home.courses} />
            <TopGroups kind="vocabulary" groups={home.vocabulary} />
            <TopGroups kind="grammar" groups={home.grammar} />
          </Box>
          <TopPosts posts={home.posts} />
          <Reviews reviews={home.reviews} />
          <Plans plans={home.plans} />
          {!user && <Invitation />}
        </>
      )}
    </Box>
  );
}

/** Asks outside what waits for the wording, so that the two download together, and each once. */
export function Sections(): ReactNode {
  const query = useQuery(homeQuery);
  return (
    <Suspense fallback={<Placeholder />}>
      <Worded query={query} />
    </Suspense>
  );
}
