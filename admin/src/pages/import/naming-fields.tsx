import { type Level, LEVELS } from '@hangil/shared/content/constants';
import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { Box, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { langOf } from '../../components/user-text';
import { useWording } from '../../providers/wording';

interface NamingFieldsProps {
  label: string;
  name: string;
  error: string | undefined;
  hint?: string;
  language: Language;
  level: Level;
  onName: (name: string) => void;
  onLanguage: (language: Language) => void;
  onLevel: (level: Level) => void;
}

/** The name, language and level of the group or exam that an import makes. */
export function NamingFields(props: NamingFieldsProps): ReactNode {
  const { label, name, error, hint, language, level, onName, onLanguage, onLevel } = props;
  const { t, common } = useWording();
  return (
    <Box
      sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' }, gap: 2 }}
    >
      <TextField
        required
        label={label}
        value={name}
        onChange={({ target }) => onName(target.value)}
        error={Boolean(error)}
        helperText={error ?? hint}
        slotProps={{ htmlInput: { lang: langOf(name) } }}
        sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }}
      />
      <SelectField
        label={t('fields.language')}
        value={language}
        options={LANGUAGES.map((one) => [one, common.languages[one]])}
        onChange={onLanguage}
      />
      <SelectField
        label={t('fields.level')}
        value={level}
        options={LEVELS.map((one) => [one, common.levels[one]])}
        onChange={onLevel}
      />
    </Box>
  );
}
