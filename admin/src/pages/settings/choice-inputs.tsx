import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { useInput } from 'react-admin';
import { SelectField } from '../../components/select-field';
import type { InputProps } from '../../generator/definition';
import { ChoiceInput } from '../../generator/inputs/choice-input';
import { useTextField } from '../../generator/inputs/use-text-field';
import { zoneName } from '../../providers/zone-name';
import { useWording } from '../../providers/wording';

export function LanguageInput(props: InputProps): ReactNode {
  return <ChoiceInput {...props} choices="languages" />;
}

/** First in the list. Browsers know the school's usual zone only by its old name, Asia/Saigon. */
const NEAR_ZONES = ['Asia/Ho_Chi_Minh', 'Asia/Seoul'];

export function TimeZoneInput(input: InputProps): ReactNode {
  const field = useTextField(input);
  const zones = new Set([...NEAR_ZONES, ...Intl.supportedValuesOf('timeZone'), 'UTC', field.value]);
  return <SelectField {...field} options={[...zones].map((zone) => [zone, zoneName(zone)])} />;
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;
const IDLE_LIMITS = [15 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 8 * HOUR, DAY, 7 * DAY, 30 * DAY];

/** Seconds, chosen in words. Any other stored limit stays among the choices. */
export function IdleInput({ source, label, hint }: InputProps): ReactNode {
  const { locale } = useWording();
  const { field, fieldState } = useInput({ source });
  const stored = Number(useFormState().defaultValues?.[source]);
  function inWords(seconds: number): string {
    const [unit, size] = UNITS.find(([, one]) => seconds % one === 0) ?? ['second', 1];
    return (seconds / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
  }
  return (
    <SelectField
      label={label}
      value={String(field.value)}
      options={[...new Set([...IDLE_LIMITS, stored])]
        .toSorted((one, other) => one - other)
        .map((seconds) => [String(seconds), inWords(seconds)])}
      onChange={(seconds) => field.onChange(Number(seconds))}
      error={fieldState.invalid}
      helperText={fieldState.error?.message ?? hint}
    />
  );
}
