import { LEVELS } from '@hangil/shared/content/constants';
import type { ExamImportReport } from '@hangil/shared/exams/import';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import { Box, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../../components/panel';
import { SelectField } from '../../../components/select-field';
import { langOf } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';
import { type ExamChoices, nameIssues } from './exam-choices';

interface ExamDetailsProps {
  report: ExamImportReport;
  choices: ExamChoices;
  onChange: (changes: Partial<ExamChoices>) => void;
}

export function ExamDetails({ report, choices, onChange }: ExamDetailsProps): ReactNode {
  const { t, common } = useWording();
  const name = choices.name ?? report.name;
  const error = fieldErrors(nameIssues(choices), common.validation).name;
  return (
    <Panel title={t('imports.exam.details')} hint={t('imports.exam.detailsHint')}>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' }, gap: 2 }}
      >
        <TextField
          required
          label={t('fields.name')}
          value={name}
          onChange={({ target }) => onChange({ name: target.value })}
          error={Boolean(error)}
          helperText={error}
          slotProps={{ htmlInput: { lang: langOf(name) } }}
          sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }}
        />
        <SelectField
          label={t('fields.language')}
          value={choices.language ?? report.language}
          options={LANGUAGES.map((language) => [language, common.languages[language]])}
          onChange={(language) => onChange({ language })}
        />
        <SelectField
          label={t('fields.level')}
          value={choices.level}
          options={LEVELS.map((level) => [level, common.levels[level]])}
          onChange={(level) => onChange({ level })}
        />
      </Box>
    </Panel>
  );
}
