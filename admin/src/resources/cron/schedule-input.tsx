import { TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { FieldRow } from '../../components/field-row';
import { SelectField } from '../../components/select-field';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';
import { expressionOf, INTERVALS, type Plan, PLAN_KINDS, planOf, USUAL_PLAN } from './plan';
import { SchedulePreview } from './schedule-preview';
import { twoDigits, weekdayName } from './words';

type Part = Exclude<keyof Plan, 'kind'>;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

const PARTS: Record<Plan['kind'], Part[]> = {
  minutes: ['every'],
  hourly: ['minute'],
  daily: ['hour', 'minute'],
  weekly: ['weekday', 'hour', 'minute'],
};

const VALUES: Record<Part, number[]> = {
  every: INTERVALS,
  minute: upTo(60),
  hour: upTo(24),
  weekday: [1, 2, 3, 4, 5, 6, 0],
};

export function ScheduleInput(props: InputProps): ReactNode {
  const { t } = useWording();
  const language = useLanguage();
  const { value, onChange, ...field } = useTextField(props);
  // Kept apart from the value, so that the field stays while a simple expression is typed in it.
  const [typing, setTyping] = useState(() => !planOf(value));
  const plan = typing ? undefined : planOf(value);
  const labelOf = (part: Part, number: number): string => {
    if (part === 'weekday') return weekdayName(number, language);
    return part === 'every' ? String(number) : twoDigits(number);
  };

  return (
    <>
      <SelectField
        label={t('cron.repeats')}
        value={plan?.kind ?? 'custom'}
        options={[...PLAN_KINDS, 'custom' as const].map((kind) => [kind, t(`cron.kinds.${kind}`)])}
        onChange={(kind) => {
          setTyping(kind === 'custom');
          if (kind !== 'custom') onChange(expressionOf({ ...(planOf(value) ?? USUAL_PLAN), kind }));
        }}
      />
      {plan ? (
        <FieldRow>
          {PARTS[plan.kind].map((part) => (
            <SelectField
              key={part}
              label={t(`cron.parts.${part}`)}
              value={String(plan[part])}
              options={VALUES[part].map((number) => [String(number), labelOf(part, number)])}
              onChange={(chosen) => onChange(expressionOf({ ...plan, [part]: Number(chosen) }))}
            />
          ))}
        </FieldRow>
      ) : (
        <TextField
          {...field}
          label={t('cron.kinds.custom')}
          helperText={field.helperText ?? t('cron.expressionHint')}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          autoComplete="off"
          slotProps={{
            htmlInput: {
              autoCapitalize: 'off',
              spellCheck: false,
              sx: { fontFamily: 'monospace' },
            },
          }}
        />
      )}
      {!field.error && <SchedulePreview expression={value.trim()} />}
    </>
  );
}
