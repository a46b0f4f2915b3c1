import HistoryRounded from '@mui/icons-material/HistoryRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MoreButton } from '../../../components/more-button';
import { RowList } from '../../../components/row-list';
import { Notice, Pending } from '../../../components/states';
import { STEP_LOOKS } from '../../../components/step-kinds';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { waitFor } from '../../../lib/moment';
import { PROGRESS_KEY } from '../../../lib/study/answer-queue';
import { usePages } from '../../../lib/use-pages';
import { ExamItem } from './exam-item';
import { HistoryItem } from './history-item';

const PER_PAGE = 10;

interface Props<Row> {
  view: 'learning-activities' | 'practice-tests';
  fetchPage: (query: { page: number; perPage: number }) => Promise<{ items: Row[]; total: number }>;
  /** When a row will change by itself. */
  changesAt?: (row: Row) => string | undefined;
  children: (row: Row) => ReactNode;
}

function History<Row extends { id: string }>({
  view,
  fetchPage,
  changesAt,
  children,
}: Props<Row>): ReactNode {
  const t = useNamespace('progress');
  const { items, list } = usePages(
    [PROGRESS_KEY, view],
    (page) => fetchPage({ page, perPage: PER_PAGE }),
    changesAt && ((rows, now) => waitFor(rows.map(changesAt), now)),
  );
  if (!items)
    return <Pending title={t(`${view}.failed`)} error={list.error} retry={list.refetch} />;
  if (items.length === 0)
    return (
      <Notice icon={<HistoryRounded />} title={t(`${view}.none`)} text={t(`${view}.noneText`)}>
        <Button variant="contained" component={Link} to="/courses">
          {t('findCourse')}
        </Button>
      </Notice>
    );
  return (
    <>
      <RowList>{items.map(children)}</RowList>
      <MoreButton list={list} />
    </>
  );
}

export function ActivityHistory(): ReactNode {
  const { t } = useWording();
  return (
    <History
      view="learning-activities"
      fetchPage={(query) => api('GET /progress/activities', { query })}
    >
      {(row) => (
        <HistoryItem
          key={row.id}
          row={row}
          to={STEP_LOOKS[row.kind].path(row.id, row.courseId)}
          progress={
            STEP_LOOKS[row.kind].counted
              ? t('today.plan.known', { known: row.done, total: row.total })
              : `${row.done}/${row.total}`
          }
        />
      )}
    </History>
  );
}

export function TestHistory(): ReactNode {
  const t = useNamespace('progress');
  return (
    <History
      view="practice-tests"
      fetchPage={(query) => api('GET /progress/tests', { query })}
      changesAt={(row) => (row.kind === 'exam' ? row.withheldUntil : undefined)}
    >
      {(row) => {
        if (row.kind === 'exam') return <ExamItem key={row.id} row={row} />;
        const { done, correct, total } = row;
        return (
          <HistoryItem
            key={row.id}
            row={row}
            to={STEP_LOOKS[row.kind].path(row.groupId, null)}
            progress={
              row.status === 'completed'
                ? t('row.correct', { correct, total })
                : t('row.answered', { done, total })
            }
          />
        );
      }}
    </History>
  );
}
