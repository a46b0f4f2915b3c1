import type { RosterReport } from '@hangil/shared/users/roster';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { useWording } from '../../providers/wording';
import type { RowLineProps } from '../import/importer';
import { OutcomeCounts } from '../import/outcome-counts';
import { ItemLine } from '../import/report-lines';
import { ReportTabs } from '../import/report-tabs';

function RowLine({ row, withSheet }: RowLineProps<RosterReport['rows'][number]>): ReactNode {
  const { email, fullName, phone } = row;
  return (
    <ItemLine row={row} withSheet={withSheet} title={fullName ?? email} facts={[phone]}>
      {fullName && email}
    </ItemLine>
  );
}

export function RosterOutcomes({ report }: { report: RosterReport }): ReactNode {
  const { t } = useWording();
  const { dryRun, problems } = report;
  return (
    <Panel
      title={t(dryRun ? 'import.check' : 'imports.roster.done')}
      hint={problems.length > 0 ? t('imports.roster.leftOutHint') : undefined}
    >
      <OutcomeCounts report={report} />
      <ReportTabs importer={{ kind: 'roster', RowLine }} report={report} />
    </Panel>
  );
}
