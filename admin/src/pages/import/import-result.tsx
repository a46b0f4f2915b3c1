import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import { Alert, Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { useWording } from '../../providers/wording';
import { ImportedGroups } from './imported-groups';
import { OutcomeCounts } from './outcome-counts';
import { ReportTabs } from './report-tabs';

interface ImportResultProps {
  report: WordImportReport;
  onAgain: () => void;
}

export function ImportResult({ report, onAgain }: ImportResultProps): ReactNode {
  const { t } = useWording();
  const hasProblems = report.problems.length > 0;
  const awaiting = report.rows.filter(({ hanja, hanViet }) => hanja && !hanViet).length;
  return (
    <Stack spacing={2}>
      <Panel title={t('import.done', { count: report.rows.length })}>
        <OutcomeCounts report={report} />
        {awaiting > 0 && (
          <Alert severity="info" role="note">
            {t('import.awaiting', { count: awaiting })}
          </Alert>
        )}
        <ImportedGroups ids={report.groups.flatMap(({ id }) => id ?? [])} />
      </Panel>
      {(hasProblems || report.notices.length > 0) && (
        <Panel
          title={t(hasProblems ? 'import.leftOut' : 'import.howRead')}
          hint={hasProblems ? t('import.leftOutHint') : undefined}
        >
          <ReportTabs report={{ ...report, rows: [] }} />
        </Panel>
      )}
      <div>
        <Button variant="outlined" onClick={onAgain}>
          {t('import.again')}
        </Button>
      </div>
    </Stack>
  );
}
