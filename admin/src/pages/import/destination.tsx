import { fieldErrors } from '@hangil/shared/validation/field-errors';
import type { ImportFormat, ImportReport } from './importer';
import { Box, FormControlLabel, Radio, RadioGroup, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { GroupPicker } from '../../components/group-picker';
import { Panel } from '../../components/panel';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import { type ImportChoices, nameIssues } from './import-choices';
import { NamingFields } from './naming-fields';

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
      <NamingFields
        label={t('import.groupName')}
        name={choices.groupName}
        error={nameError}
        hint={t(exists ? `imports.${importer.kind}.nameTaken` : 'import.startsAsDraft')}
        language={choices.language ?? report.language}
        level={choices.level}
        onName={(groupName) => onChange({ groupName })}
        onLanguage={(language) => onChange({ language, columns: undefined })}
        onLevel={(level) => onChange({ level })}
      />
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
