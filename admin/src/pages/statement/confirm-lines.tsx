import type {
  ProposedLine,
  StatementOptions,
  StatementPreview,
} from '@hangil/shared/billing/statement';
import { Alert, Button, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ActionBar } from '../../components/action-bar';
import { Pager } from '../../components/pager';
import { Panel } from '../../components/panel';
import { RowList } from '../../components/row-list';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { Outcomes } from './outcomes';
import { StatementLine } from './statement-line';

const PER_PAGE = 50;

export const bodyOf = ({
  sheet,
  columns,
}: StatementOptions): { sheet?: string; columns?: string } => ({
  sheet,
  columns: columns && JSON.stringify(columns),
});

/** What can pay comes first, and what needs no decision last. */
const rankOf = ({ action, order }: ProposedLine): number =>
  action === 'pay' ? 0 : action === null ? 3 : order ? 1 : 2;

interface ConfirmLinesProps {
  file: File;
  options: StatementOptions;
  report: StatementPreview;
  /** The report answers earlier options. */
  stale: boolean;
  onConfirmed: () => unknown;
}

export function ConfirmLines(props: ConfirmLinesProps): ReactNode {
  const { file, options, report, stale, onConfirmed } = props;
  const { t, formatNumber } = useWording();
  const queryClient = useQueryClient();
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [page, setPage] = useState(1);
  const isChosen = ({ line, action, preselected }: ProposedLine): boolean =>
    action !== null && (ticks[line] ?? preselected);
  const chosen = report.lines.filter(isChosen);
  const paying = chosen.filter(({ action }) => action === 'pay').length;

  const confirm = useMutation({
    mutationFn: () => {
      const lines = chosen.map(({ line, action, order }) => ({
        line,
        action,
        orderId: order?.id ?? null,
      }));
      const body = { ...bodyOf(options), lines: JSON.stringify(lines) };
      return api('POST /admin/bank-statements/confirm', { file, body });
    },
    onSuccess: async ({ lines }) => {
      // A line that has changed is another proposal, to be chosen afresh.
      setTicks({ ...ticks, ...Object.fromEntries(lines.map(({ line }) => [line, false])) });
      await queryClient.invalidateQueries({ refetchType: 'none' });
      await onConfirmed();
      scrollTo(0, 0);
    },
  });

  const title = t('statement.incoming', { count: report.lines.length });
  const shown = report.lines
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .slice((page - 1) * PER_PAGE, page * PER_PAGE);
  return (
    <div>
      {confirm.data && <Outcomes lines={confirm.data.lines} />}
      {report.lines.some(({ unsigned }) => unsigned) && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {t('statement.unsignedHint')}
        </Alert>
      )}
      <Panel title={title} hint={t('statement.outgoing', { count: report.outgoing })}>
        {shown.length === 0 ? (
          <Typography color="textSecondary">{t('statement.empty')}</Typography>
        ) : (
          <RowList label={title}>
            {shown.map((line) => (
              <StatementLine
                key={line.line}
                proposal={line}
                chosen={isChosen(line)}
                onChoose={(tick) => setTicks({ ...ticks, [line.line]: tick })}
              />
            ))}
          </RowList>
        )}
        {report.lines.length > PER_PAGE && (
          <Pager page={page} perPage={PER_PAGE} total={report.lines.length} onChange={setPage} />
        )}
      </Panel>
      {report.lines.some(({ action }) => action) && (
        <ActionBar>
          {confirm.error && (
            <Alert severity="error" sx={{ width: '100%' }}>
              {confirm.error.message}
            </Alert>
          )}
          <Button
            variant="contained"
            disabled={stale || confirm.isPending || chosen.length === 0}
            onClick={() => confirm.mutate()}
          >
            {t('statement.confirm', { count: chosen.length })}
          </Button>
          <Typography component="output" variant="body2" color="textSecondary">
            {t('statement.plan', {
              pay: formatNumber(paying),
              review: formatNumber(chosen.length - paying),
            })}
          </Typography>
        </ActionBar>
      )}
    </div>
  );
}
