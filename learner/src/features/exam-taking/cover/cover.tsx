import type { ExamDetails } from '@hangil/shared/exams/contract';
import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { BackLink } from '../../../components/back-link';
import { LateAnswers } from '../../../components/exam/late-answers';
import { GroupTags } from '../../../components/groups/group-tags';
import { Page } from '../../../components/page';
import { api } from '../../../lib/api';
import { groupText } from '../../../lib/group-text';
import { useWording } from '../../../lib/i18n/use-wording';
import { waitFor } from '../../../lib/moment';
import { NotLoaded } from '../not-loaded';
import { usePaths } from '../../../lib/exam/use-paths';
import { EarlierAttempts } from './earlier-attempts';
import { ExamFacts } from './exam-facts';
import { StartCard } from './start-card';

/** Keeps the time that is left, and a time that the teacher moves, up to date. */
const REFRESH_MS = 30_000;

/** Outside the shell, nothing else takes the focus from the link that was followed. */
const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

function waitForSitting(exam: ExamDetails | undefined): number | false {
  if (!exam) return false;
  const { state, opensAt, dueAt } = exam.sitting ?? {};
  const moments = [
    exam.withheldUntil,
    state === 'scheduled' ? opensAt : null,
    state === 'open' ? dueAt : null,
  ];
  const wait = waitFor(moments, Date.parse(exam.serverTime));
  return state === 'open' || state === 'missed' ? Math.min(wait || REFRESH_MS, REFRESH_MS) : wait;
}

export function Cover(): ReactNode {
  const { t, language } = useWording();
  const { examId: id } = usePaths();
  // Never kept, since an old copy could name an attempt that is over.
  const query = useQuery({
    queryKey: ['exam-cover', id],
    queryFn: () => api('GET /practice-tests/{id}', { params: { id } }),
    gcTime: 0,
    refetchInterval: ({ state }) => waitForSitting(state.data),
    refetchOnWindowFocus: ({ state }) => waitForSitting(state.data) !== false,
    meta: { quiet: true },
  });
  const exam = query.data;
  const { exit, exitLabel, sitting } = usePaths(Boolean(exam?.sitting));
  if (!exam) return <NotLoaded query={query} />;
  const running = exam.open.find(({ mode }) => mode === 'timed');
  if (running) return <Navigate replace to={sitting(running.id)} />;

  const { name, description } = groupText(exam, language);
  return (
    <main>
      <LateAnswers />
      <Page width={1000}>
        <BackLink to={exit}>{t(exitLabel)}</BackLink>
        <Typography ref={takeFocus} tabIndex={-1} variant="h1" sx={{ mb: 1 }}>
          {name}
        </Typography>
        <GroupTags group={exam} />
        <Typography color="textSecondary" sx={{ mt: 1.5, whiteSpace: 'pre-line' }}>
          {description}
        </Typography>
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 380px' },
            alignItems: 'start',
            gap: { xs: 2, md: 3 },
            mt: 2.5,
          }}
        >
          <ExamFacts exam={exam} />
          <StartCard exam={exam} />
          <EarlierAttempts attempts={exam.attempts} />
        </Box>
      </Page>
    </main>
  );
}
