import type { ExamImportReport } from '@hangil/shared/exams/import';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import type { ReactNode } from 'react';
import { Panel } from '../../../components/panel';
import { useWording } from '../../../providers/wording';
import { NamingFields } from '../naming-fields';
import { type ExamChoices, nameIssues } from './exam-choices';

interface ExamDetailsProps {
  report: ExamImportReport;
  choices: ExamChoices;
  onChange: (changes: Partial<ExamChoices>) => void;
}

export function ExamDetails({ report, choices, onChange }: ExamDetailsProps): ReactNode {
  const { t, common } = useWording();
  return (
    <Panel title={t('imports.exam.details')} hint={t('imports.exam.detailsHint')}>
      <NamingFields
        label={t('fields.name')}
        name={choices.name ?? report.name}
        error={fieldErrors(nameIssues(choices), common.validation).name}
        language={choices.language ?? report.language}
        level={choices.level}
        onName={(name) => onChange({ name })}
        onLanguage={(language) => onChange({ language })}
        onLevel={(level) => onChange({ level })}
      />
    </Panel>
  );
}
