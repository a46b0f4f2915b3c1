import { priceFor } from '@hangil/shared/billing/prices';
import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import type { InputOf, RecordOf } from '@hangil/shared/resources';
import {
  Box,
  Checkbox,
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { type PickerProps, RecordPicker } from '../../components/record-picker';
import type { InputProps } from '../../generator/definition';
import { messageOf, useBound } from '../../generator/inputs/bound';
import { useTextField } from '../../generator/inputs/use-text-field';
import { MoneyInput } from '../../generator/inputs/whole-input';
import { shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';

export function LearnerInput(props: InputProps): ReactNode {
  return (
    <RecordPicker<RecordOf<'users'>>
      {...useTextField(props)}
      resource="users"
      suggest={{ role: 'student' }}
      labelOf={({ fullName, email }) => (fullName ? `${fullName} · ${email}` : email)}
    />
  );
}

export function PackageInput(props: InputProps): ReactNode {
  return <PackagePicker {...useTextField(props)} />;
}

export function PackagePicker(props: PickerProps): ReactNode {
  const { t, common } = useWording();
  return (
    <RecordPicker<RecordOf<'packages'>>
      {...props}
      resource="packages"
      labelOf={({ durationDays: count, ...sold }) =>
        `${shownName(sold)} · ${count === null ? common.packageTypes.forever : t('money.days', { count })}`
      }
    />
  );
}

export function LanguagesInput({ source, label }: InputProps): ReactNode {
  const { common } = useWording();
  const { value, onChange, error } = useBound<Language[]>(source, []);
  const message = messageOf(error);
  return (
    <FormControl component="fieldset" error={Boolean(message)}>
      <FormLabel component="legend">{label}</FormLabel>
      <Box>
        {LANGUAGES.map((language) => (
          <FormControlLabel
            key={language}
            label={common.languages[language]}
            checked={value.includes(language)}
            onChange={(_, checked) =>
              onChange(checked ? [...value, language] : value.filter((one) => one !== language))
            }
            control={<Checkbox slotProps={{ input: { 'aria-invalid': Boolean(message) } }} />}
          />
        ))}
      </Box>
      {message && <FormHelperText>{message}</FormHelperText>}
    </FormControl>
  );
}

/** Its hint says what the chosen package and languages would cost a learner. */
export function CashInput({ hint, ...props }: InputProps): ReactNode {
  const { t, formatMoney } = useWording();
  const { packageId: id, languages = [] } = useWatch<InputOf<'user-subscriptions'>>();
  const { data } = useGetOne<RecordOf<'packages'>>('packages', { id }, { enabled: Boolean(id) });
  const listed =
    data && languages.length > 0
      ? t('money.listPrice', { amount: formatMoney(priceFor(data, languages.length)) })
      : undefined;
  return <MoneyInput {...props} hint={[listed, hint].filter(Boolean).join(' ')} />;
}
