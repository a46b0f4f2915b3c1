import { FEWEST_TO_CORRELATE } from '@hangil/shared/exams/statistics';
import type { Statistics } from '@hangil/shared/exams/teaching-contract';
import BarChartRounded from '@mui/icons-material/BarChartRounded';
import { Alert, Box, Card } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../../components/loaded';
import { Panel } from '../../../components/panel';
import { RowList } from '../../../components/row-list';
import { SelectField } from '../../../components/select-field';
import { Notice } from '../../../components/states';
import { useAddress } from '../../../components/use-address';
import { api } from '../../../providers/connection';
import { useWording } from '../../../providers/wording';
import { useLabels } from '../labels';
import { TEACHING } from '../queries';
import { QuestionLine } from './question-line';
import { type QuestionFigures, suspicionOf } from './verdicts';

const ORDERS = ['paper', 'suspect', 'hardest'] as const;

function Figures({ statistics }: { statistics: Statistics }): ReactNode {
  const { version, versions, learners, mean, maxScore, questions } = statistics;
  const { t } = useWording();
  const { outOf } = useLabels();
  const { choice, change } = useAddress();
  if (mean === null) {
    return (
      <Card>
        <Notice icon={BarChartRounded} title={t('statistics.empty')} text={t('statistics.basis')} />
      </Card>
    );
  }

  const order = choice('order', ORDERS);
  const suspects = questions.filter((question) => suspicionOf(question, learners));
  const rankOf = (question: QuestionFigures): number =>
    ({
      paper: 0,
      suspect: suspects.includes(question) ? 0 : 1,
      hardest: question.facility ?? 2,
    })[order];
  return (
    <Panel
      title={t('statistics.summary', {
        count: learners,
        mean: outOf(Number(mean.toFixed(1)), maxScore),
      })}
      hint={`${t('statistics.basis')} ${t('statistics.howToRead')}`}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '280px 240px' }, gap: 1 }}>
        <SelectField
          name={t('statistics.version')}
          value={String(version)}
          options={versions.map((one) => [
            String(one.version),
            t('statistics.versionOption', { version: one.version, count: one.learners }),
          ])}
          onChange={(chosen) => change({ version: chosen })}
        />
        <SelectField
          name={t('list.sort')}
          value={order}
          options={ORDERS.map((one) => [one, t(`statistics.orders.${one}`)])}
          onChange={(chosen) => change({ order: chosen })}
        />
      </Box>
      {learners < FEWEST_TO_CORRELATE && (
        <Alert severity="info" role="note">
          {t('statistics.tooFew', { fewest: FEWEST_TO_CORRELATE })}
        </Alert>
      )}
      {suspects.length > 0 && (
        <Alert severity="warning" role="note">
          {t('statistics.suspects', { count: suspects.length })}
        </Alert>
      )}
      <RowList label={t('results.tabs.questions')}>
        {questions
          .toSorted((one, other) => rankOf(one) - rankOf(other))
          .map((question) => (
            <QuestionLine key={question.id} question={question} learners={learners} />
          ))}
      </RowList>
    </Panel>
  );
}

export function StatisticsTab({ examId }: { examId: string }): ReactNode {
  const version = useAddress().ordinal('version')?.toString();
  const query = useQuery({
    queryKey: [TEACHING, 'statistics', examId, version],
    queryFn: ({ signal }) =>
      api('GET /admin/practice-exams/{id}/statistics', {
        params: { id: examId },
        query: { version },
        signal,
      }),
    placeholderData: keepPreviousData,
  });
  return <Loaded query={query}>{(statistics) => <Figures statistics={statistics} />}</Loaded>;
}
