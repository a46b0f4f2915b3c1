import type { ExamTaken } from '@hangil/shared/progress/contract';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag } from '../../../components/tag';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { formatMoment } from '../../../lib/moment';
import { HistoryItem } from './history-item';

/** A submitted attempt leads to its result, and an open one to the exam. */
export function ExamItem({ row }: { row: ExamTaken }): ReactNode {
  const { t: app, language } = useWording();
  const t = useNamespace('progress');
  const { id, examId, mode, result, withheldUntil, done, total } = row;
  return (
    <HistoryItem
      row={row}
      to={`/practice-tests/${examId}${result || withheldUntil ? `/result?attempt=${id}` : ''}`}
      progress={t('row.answered', { done, total })}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, mt: 0.5 }}>
        {result && (
          <Tag tone="primary">{t('row.score', { score: result.score, max: result.maxScore })}</Tag>
        )}
        {withheldUntil && (
          <Tag tone="info">
            {t('row.withheld', { time: formatMoment(withheldUntil, language) })}
          </Tag>
        )}
        {result?.level && <Tag>{app('tests.level', { name: result.level })}</Tag>}
        {Boolean(result?.awaiting) && <Tag tone="warning">{t('row.provisional')}</Tag>}
        {mode === 'practice' && <Tag>{t('row.practice')}</Tag>}
      </Box>
    </HistoryItem>
  );
}
