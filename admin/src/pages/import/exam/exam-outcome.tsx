import type { ExamImportReport } from '@hangil/shared/exams/import';
import { pointsOf } from '@hangil/shared/exams/outline';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../../components/panel';
import { useWording } from '../../../providers/wording';
import { ReportTabs } from '../report-tabs';
import { placedRows, QuestionLine } from './question-line';

export function ExamOutcome({ report }: { report: ExamImportReport }): ReactNode {
  const { t } = useWording();
  const { rows, problems, duration } = report;
  const totals = [
    t('paper.questions', { count: rows.length }),
    t('paper.points', { count: pointsOf(rows) }),
    t('teaching.minutes', { count: duration }),
  ];
  return (
    <Panel title={t('imports.exam.check')} hint={rows.length > 0 ? totals.join(' · ') : undefined}>
      {rows.length === 0 && <Alert severity="error">{t('imports.exam.nothingRead')}</Alert>}
      {rows.length > 0 && problems.length > 0 && (
        <Alert severity="warning">{t('imports.exam.problems', { count: problems.length })}</Alert>
      )}
      <ReportTabs
        importer={{ kind: 'exam', RowLine: QuestionLine }}
        report={{ ...report, rows: placedRows(report) }}
      />
    </Panel>
  );
}
