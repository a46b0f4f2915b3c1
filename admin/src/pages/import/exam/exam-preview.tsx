import { EXAM_COLUMNS } from '@hangil/shared/exams/import';
import { pointsOf } from '@hangil/shared/exams/outline';
import { Alert, Stack } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { Panel } from '../../../components/panel';
import { editPath } from '../../../generator/places';
import { api } from '../../../providers/connection';
import { useToast } from '../../../providers/toast';
import { useWording } from '../../../providers/wording';
import { ColumnMapper } from '../column-mapper';
import { ImportBar } from '../import-bar';
import type { ImportFormat } from '../importer';
import { NoReport, RetryButton } from '../preview-states';
import { ReportTabs } from '../report-tabs';
import { usePreview } from '../use-preview';
import { type ExamChoices, nameIssues, readingOf } from './exam-choices';
import { ExamDetails } from './exam-details';
import { placedRows, QuestionLine } from './question-line';

const FORMAT: ImportFormat<'exam'> = {
  kind: 'exam',
  roles: EXAM_COLUMNS.map((role) => [role, `imports.exam.roles.${role}`]),
  repeatable: ['option', 'ignore'],
};

export function ExamPreview({ file, onBack }: { file: File; onBack: () => void }): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const [choices, setChoices] = useState<ExamChoices>({ level: 'beginner' });
  const choose = (changes: Partial<ExamChoices>): void => setChoices({ ...choices, ...changes });
  const preview = usePreview(
    (request: { file: File; body: ReturnType<typeof readingOf> }) =>
      api('POST /admin/imports/exam', request),
    file,
    choices,
    readingOf,
  );
  const creating = useMutation({
    mutationFn: () =>
      api('POST /admin/imports/exam', {
        file,
        body: { ...readingOf(choices), name: choices.name, level: choices.level },
      }),
    onSuccess: async ({ id, name }) => {
      if (!id) return toast.failed({ message: t('imports.exam.nothingRead') });
      toast.done(t('imports.exam.done', { name }));
      await queryClient.invalidateQueries({ queryKey: ['practice-exams'] });
      await navigate(editPath('practice-exams', id));
    },
    onError: toast.failed,
  });

  const { report, error } = preview;
  if (!report) {
    return (
      <NoReport
        preview={preview}
        name={file.name}
        backLabel={t('imports.exam.chooseAnother')}
        onBack={onBack}
      />
    );
  }
  const { rows, problems, duration } = report;
  const totals = [
    t('paper.questions', { count: rows.length }),
    t('paper.points', { count: pointsOf(rows) }),
    t('teaching.minutes', { count: duration }),
  ];
  return (
    <>
      <Stack spacing={2} inert={creating.isPending}>
        <ExamDetails report={report} choices={choices} onChange={choose} />
        {(report.columns.length > 0 || report.sheets.length > 1) && (
          <ColumnMapper
            importer={FORMAT}
            fileName={file.name}
            report={report}
            choices={choices}
            onChange={choose}
          />
        )}
        {error ? (
          <Alert severity="error" action={<RetryButton preview={preview} />}>
            {error.message}
          </Alert>
        ) : (
          <Panel
            title={t('imports.exam.check')}
            hint={rows.length > 0 ? totals.join(' · ') : undefined}
          >
            {rows.length === 0 && <Alert severity="error">{t('imports.exam.nothingRead')}</Alert>}
            {rows.length > 0 && problems.length > 0 && (
              <Alert severity="warning">
                {t('imports.exam.problems', { count: problems.length })}
              </Alert>
            )}
            <ReportTabs
              importer={{ kind: 'exam', RowLine: QuestionLine }}
              report={{ ...report, rows: placedRows(report) }}
            />
          </Panel>
        )}
      </Stack>
      <ImportBar
        preview={preview}
        importing={creating}
        label={t('imports.exam.run', { count: rows.length })}
        ready={rows.length > 0 && nameIssues(choices).length === 0}
        onBack={onBack}
      />
    </>
  );
}
