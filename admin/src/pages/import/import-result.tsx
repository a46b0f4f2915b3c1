import type { Importer, ImportReport } from './importer';
import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { useWording } from '../../providers/wording';
import { ImportedGroups } from './imported-groups';
import { OutcomeCounts } from './outcome-counts';
import { ReportTabs } from './report-tabs';

interface ImportResultProps<Row> {
  importer: Importer<Row>;
  report: ImportReport<Row>;
  onAgain: () => void;
}

export function ImportResult<Row>({
  importer,
  report,
  onAgain,
}: ImportResultProps<Row>): ReactNode {
  const { kind, FollowUp } = importer;
  const { t } = useWording();
  const hasProblems = report.problems.length > 0;
  return (
    <Stack spacing={2}>
      <Panel title={t(`imports.${kind}.done`, { count: report.rows.length })}>
        <OutcomeCounts report={report} />
        {FollowUp && <FollowUp rows={report.rows} />}
        <ImportedGroups kind={kind} ids={report.groups.flatMap(({ id }) => id ?? [])} />
      </Panel>
      {(hasProblems || report.notices.length > 0) && (
        <Panel
          title={t(hasProblems ? 'import.leftOut' : 'import.howRead')}
          hint={hasProblems ? t(`imports.${kind}.leftOutHint`) : undefined}
        >
          <ReportTabs importer={importer} report={{ ...report, rows: [] }} />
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
