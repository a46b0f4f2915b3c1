import { LEVELS } from '@hangil/shared/content/constants';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import type { ImportFormat, ImportReport } from './importer';
import { Box, FormControlLabel, Radio, RadioGroup, Switch, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { GroupPicker } from '../../components/group-picker';
import { Panel } from '../../components/panel';
import { SelectField } from '../../components/select-field';
import { Tag } from '../../components/tag';
import { langOf, UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import { type ImportChoices, nameIssues } from './import-choices';

const GROUPS_NAMED = 12;

export interface ChoicesProps {
  importer: ImportFormat;
  report: ImportReport;
  choices: ImportChoices;
  onChange: (changes: Partial<ImportChoices>) => void;
}

function LessonGroups({ importer, report: { groups } }: ChoicesProps): ReactNode {
  const { t } = useWording();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > span': { whiteSpace: 'normal' } }}>
      {groups.slice(0, GROUPS_NAMED).map(({ name, words }) => (
        <Tag key={name} tone="info">
          <UserText>{name}</UserText> · {t(`group.count.${importer.kind}`, { count: words })}
        </Tag>
      ))}
      {groups.length > GROUPS_NAMED && (
        <Tag tone="neutral">{t('import.moreGroups', { count: groups.length - GROUPS_NAMED })}</Tag>
      )}
    </Box>
  );
}

function NewGroup(props: ChoicesProps): ReactNode {
  const { importer, report, choices, onChange } = props;
  const { t, common } = useWording();
  const nameError = fieldErrors(nameIssues(choices), common.validation).groupName;
  const exists = report.groups.some(({ id }) => id !== null);
  const hasLessons = report.columns.some(({ role }) => role === 'lesson');
  return (
    <>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' }, gap: 2 }}
      >
        <TextField
          required
          label={t('import.groupName')}
          value={choices.groupName}
          onChange={({ target }) => onChange({ groupName: target.value })}
          error={Boolean(nameError)}
          helperText={
            nameError ?? t(exists ? `imports.${importer.kind}.nameTaken` : 'import.startsAsDraft')
          }
          slotProps={{ htmlInput: { lang: langOf(choices.groupName) } }}
          sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }}
        />
        <SelectField
          label={t('fields.language')}
          value={choices.language ?? report.language}
          options={LANGUAGES.map((language) => [language, common.languages[language]])}
          onChange={(language) => onChange({ language, columns: undefined })}
        />
        <SelectField
          label={t('fields.level')}
          value={choices.level}
          options={LEVELS.map((level) => [level, common.levels[level]])}
          onChange={(level) => onChange({ level })}
        />
      </Box>
      {(hasLessons || choices.splitLessons) && (
        <FormControlLabel
          label={t('import.splitLessons')}
          control={
            <Switch
              checked={choices.splitLessons}
              onChange={(_, splitLessons) => onChange({ splitLessons })}
            />
          }
        />
      )}
      {choices.splitLessons && <LessonGroups {...props} />}
    </>
  );
}

export function Destination(props: ChoicesProps): ReactNode {
  const { importer, choices, onChange } = props;
  const { t } = useWording();
  return (
    <Panel title={t(`imports.${importer.kind}.destination`)}>
      <RadioGroup
        row
        aria-label={t(`imports.${importer.kind}.destination`)}
        value={choices.target}
        sx={{ my: -1 }}
      >
        {(['new', 'existing'] as const).map((target) => (
          <FormControlLabel
            key={target}
            value={target}
            label={t(`import.target.${target}`)}
            control={<Radio onChange={() => onChange({ target })} />}
          />
        ))}
      </RadioGroup>
      {choices.target === 'new' ? (
        <NewGroup {...props} />
      ) : (
        <GroupPicker
          kind={importer.kind}
          required
          label={t('fields.groupId')}
          helperText={t(`imports.${importer.kind}.updatesInPlace`)}
          value={choices.groupId}
          onChange={(groupId) => onChange({ groupId })}
        />
      )}
    </Panel>
  );
}
