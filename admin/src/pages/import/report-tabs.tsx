import type { Importer, ImportKind, ImportReport } from './importer';
import { Box, Tab, Tabs } from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { Pager } from '../../components/pager';
import { RowList } from '../../components/row-list';
import { useWording } from '../../providers/wording';
import { RemarkLine } from './report-lines';

const PER_PAGE = 20;
const PARTS = ['problems', 'rows', 'notices'] as const;
type Part = (typeof PARTS)[number];

interface ReportTabsProps<Row> {
  importer: { kind: ImportKind } & Pick<Importer<Row>, 'RowLine'>;
  report: Pick<ImportReport<Row>, Part | 'sheets'>;
}

/** A report's lists, one page at a time however long they are. Problems come first. */
export function ReportTabs<Row>({ importer, report }: ReportTabsProps<Row>): ReactNode {
  const { kind, RowLine } = importer;
  const { t, formatNumber } = useWording();
  const id = useId();
  const [view, setView] = useState<{ part?: Part; page: number }>({ page: 1 });
  const parts = PARTS.filter((one) => report[one].length > 0);
  const part = parts.find((one) => one === view.part) ?? parts[0];
  if (!part) return null;

  const nameOf = (one: Part): string =>
    t(one === 'rows' ? `imports.${kind}.rows` : `import.parts.${one}`);
  const total = report[part].length;
  const page = Math.min(view.page, Math.ceil(total / PER_PAGE));
  const range = [(page - 1) * PER_PAGE, page * PER_PAGE] as const;
  const withSheet = report.sheets.length > 1;
  return (
    <Box>
      <Tabs
        value={part}
        onChange={(_, chosen: Part) => setView({ part: chosen, page: 1 })}
        variant="scrollable"
        scrollButtons={false}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {parts.map((one) => (
          <Tab
            key={one}
            id={`${id}-${one}`}
            value={one}
            label={`${nameOf(one)} (${formatNumber(report[one].length)})`}
          />
        ))}
      </Tabs>
      <Box role="tabpanel" aria-labelledby={`${id}-${part}`}>
        <RowList label={nameOf(part)}>
          {part === 'rows'
            ? report.rows
                .slice(...range)
                .map((row, at) => <RowLine key={at} row={row} withSheet={withSheet} />)
            : report[part]
                .slice(...range)
                .map((remark, at) => <RemarkLine key={at} remark={remark} withSheet={withSheet} />)}
        </RowList>
        {total > PER_PAGE && (
          <Pager
            page={page}
            perPage={PER_PAGE}
            total={total}
            onChange={(to) => setView({ part, page: to })}
          />
        )}
      </Box>
    </Box>
  );
}
