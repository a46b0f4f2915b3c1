import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Facts } from '../../../components/facts';
import { Page } from '../../../components/page';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { MissingRecord } from '../../../generator/missing-record';
import { api } from '../../../providers/connection';
import { shownName } from '../../../providers/translated';
import { useWording } from '../../../providers/wording';
import { SittingFacts } from '../attempt-row';
import { useLabels } from '../labels';
import { resultsPath } from '../paths';
import { TEACHING } from '../queries';
import { AnswerSheet } from './answer-sheet';
import { NextToMark } from './next-to-mark';

export function AttemptPage(): ReactNode {
  const { id = '' } = useParams();
  const { t, formatDate } = useWording();
  const { nameOf, outOf } = useLabels();
  const { data, error, refetch } = useQuery({
    queryKey: [TEACHING, 'attempt', id],
    queryFn: ({ signal }) => api('GET /admin/attempts/{id}', { params: { id }, signal }),
  });
  if (!data?.result) return <MissingRecord name="practice-exams" error={error} retry={refetch} />;

  const { learner, result, sections, score = 0, maxScore = 0 } = data;
  return (
    <Page
      title={nameOf(learner)}
      back={{ to: resultsPath(data.examId), label: shownName(data) }}
      intro={
        <Facts>
          <span>{learner.email}</span>
          <SittingFacts sitting={{ ...data, ...result }} />
          {result.timedOut && <Tag tone="neutral">{t('attempt.timedOut')}</Tag>}
          {result.regradedAt && (
            <span>{t('attempt.regraded', { date: formatDate(result.regradedAt) })}</span>
          )}
        </Facts>
      }
    >
      <Box sx={{ mt: -1, mb: 1 }}>
        <Facts>
          <Typography color="textPrimary" sx={{ fontSize: '1.75rem', fontWeight: 800 }}>
            {outOf(score, maxScore)}
          </Typography>
          {result.level && (
            <Tag tone="info">
              <UserText>{result.level}</UserText>
            </Tag>
          )}
          {result.awaiting > 0 && <span>{t('attempt.provisional')}</span>}
        </Facts>
        {sections.length > 1 && (
          <Facts>
            {result.sections.map((part) => (
              <span key={part.id}>
                <UserText>{sections.find((one) => one.id === part.id)?.name ?? ''}</UserText>{' '}
                <b>{outOf(part.score, part.maxScore)}</b>
              </span>
            ))}
          </Facts>
        )}
      </Box>
      <AnswerSheet key={id} attempt={data} />
      {data.questions.some(({ kind }) => kind === 'essay') && (
        <NextToMark id={id} finished={result.awaiting === 0} />
      )}
    </Page>
  );
}
