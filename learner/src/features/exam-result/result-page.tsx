import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { Failed, Loading, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { usePaths } from '../../lib/exam/use-paths';
import { groupText } from '../../lib/group-text';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { waitFor } from '../../lib/moment';
import { isMissing } from '../../lib/query-client';
import { HandedIn } from './handed-in';
import { ResultView } from './result-view';
import { hasResult, resultKey } from './submitted';

// Never from a cache: an attempt may have been submitted, marked or regraded since.
const afresh = { gcTime: 0, meta: { quiet: true } };

const untilRelease = (held?: {
  withheldUntil?: string | null;
  serverTime: string;
}): number | false =>
  held !== undefined && waitFor([held.withheldUntil], Date.parse(held.serverTime));

export function ResultPage(): ReactNode {
  const t = useNamespace('exams');
  const { language } = useWording();
  const { examId, cover } = usePaths();
  const chosen = useSearchParams()[0].get('attempt');
  const details = useQuery({
    queryKey: ['exam-results', examId],
    queryFn: () => api('GET /practice-tests/{id}', { params: { id: examId } }),
    refetchInterval: ({ state }) => untilRelease(state.data),
    refetchOnWindowFocus: ({ state }) => Boolean(state.data?.withheldUntil),
    ...afresh,
  });
  const id = chosen || (details.data?.withheldUntil ? undefined : details.data?.attempts[0]?.id);
  const sitting = useQuery({
    queryKey: resultKey(id),
    queryFn: id ? () => api('GET /attempts/{id}', { params: { id } }) : skipToken,
    refetchInterval: ({ state }) => untilRelease(state.data),
    refetchOnWindowFocus: ({ state }) => Boolean(state.data?.withheldUntil),
    ...afresh,
  });
  const [exam, attempt] = [details.data, sitting.data];
  const failed = [details, sitting].filter(({ data, error }) => error && !data);
  const error = failed[0]?.error;

  if (isMissing(error) || (attempt && attempt.examId !== examId))
    return (
      <Notice
        heading="h1"
        icon={<SearchOffRounded />}
        title={t('result.missing')}
        text={t('result.missingText')}
      >
        <Button variant="contained" component={Link} to="/practice-tests">
          {t('result.others')}
        </Button>
      </Notice>
    );
  if (error)
    return (
      <Failed
        heading="h1"
        title={t('result.failed')}
        error={error}
        retry={() => Promise.all(failed.map(({ refetch }) => refetch()))}
      />
    );
  if (!exam || (id && !attempt)) return <Loading />;
  const { withheldUntil } = attempt ?? exam;
  if (withheldUntil && attempt?.status !== 'open')
    return <HandedIn name={groupText(exam, language).name} until={withheldUntil} />;
  if (!attempt || !hasResult(attempt)) return <Navigate replace to={cover} />;
  return <ResultView key={attempt.id} exam={exam} attempt={attempt} />;
}
