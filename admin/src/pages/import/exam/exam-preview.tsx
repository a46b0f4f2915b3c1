import { EXAM_COLUMNS } from '@hangil/shared/exams/import';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { editPath } from '../../../generator/places';
import { api } from '../../../providers/connection';
import { refresh } from '../../../providers/query-client';
import { useToast } from '../../../providers/toast';
import { useWording } from '../../../providers/wording';
import { ColumnMapper } from '../column-mapper';
import type { ImportFormat } from '../importer';
import { PreviewForm } from '../preview-form';
import { NoReport } from '../preview-states';
import { usePreview } from '../use-preview';
import { type ExamChoices, nameIssues, readingOf } from './exam-choices';
import { ExamDetails } from './exam-details';
import { ExamOutcome } from './exam-outcome';

const FORMAT: ImportFormat<'exam'> = {
  kind: 'exam',
  roles: EXAM_COLUMNS.map((role) => [role, `imports.exam.roles.${role}`]),
  repeatable: ['option', 'ignore'],
};

export function ExamPreview({ file, onBack }: { file: File; onBack: () => void }): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const navigate = useNavigate();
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
      await refresh('practice-exams');
      await navigate(editPath('practice-exams', id));
    },
    onError: toast.failed,
  });

  const { report } = preview;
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
  const { rows } = report;
  return (
    <PreviewForm
      preview={preview}
      importing={creating}
      action={t('imports.exam.run', { count: rows.length })}
      ready={rows.length > 0 && nameIssues(choices).length === 0}
      onBack={onBack}
      outcome={<ExamOutcome report={report} />}
    >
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
    </PreviewForm>
  );
}
