import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { Failed, Loading, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { usePaths } from '../../lib/exam/use-paths';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { isMissing } from '../../lib/query-client';
import { ResultView } from './result-view';
import { isSubmitted, resultKey } from './submitted';

// Never from a cache: an attempt may have been submitted, marked or regraded since.
const afresh = { gcTime: 0, meta: { quiet: true } };

export function ResultPage(): ReactNode {
  const t = useNamespace('exams');
  const { examId, cover } = usePaths();
  const chosen = useSearchParams()[0].get('attempt');
  const details = useQuery({
    queryKey: ['exam-results', examId],
    queryFn: () => api('GET /practice-tests/{id}', { params: { id: examId } }),
    ...afresh,
  });
  const id = chosen || details.data?.attempts[0]?.id;
  const sitting = useQuery({
    queryKey: resultKey(id),
    queryFn: id ? () => api('GET /attempts/{id}', { params: { id } }) : skipToken,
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
  if (!attempt || !isSubmitted(attempt)) return <Navigate replace to={cover} />;
  return <ResultView key={attempt.id} exam={exam} attempt={attempt} />;
}
