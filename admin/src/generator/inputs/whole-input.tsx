import { InputAdornment } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useInput } from 'react-admin';
import { useWording } from '../../providers/wording';
import type { InputProps } from '../definition';
import type { Bound } from './bound';
import { BoundText } from './bound-text';
import { parseWhole } from './parse-whole';
import { useTyped } from './use-typed';

interface WholeFieldProps extends Omit<InputProps, 'source'> {
  bound: Bound<number | null>;
  unit?: string;
}

export const VND = 'VND';

/** A whole number, whose thousands are marked once the field is left. */
export function WholeField({ bound, unit, ...field }: WholeFieldProps): ReactNode {
  const { t, formatNumber } = useWording();
  const format = (value: number | null): string => (value === null ? '' : formatNumber(value));
  const typed = useTyped(bound, parseWhole, format);
  const [typing, setTyping] = useState(false);
  const unreadable = Number.isNaN(bound.value);
  return (
    <BoundText
      {...field}
      inputMode="numeric"
      bound={{
        value: typed.value,
        onChange: (text) => {
          setTyping(true);
          typed.onChange(text);
        },
        error: unreadable && (!typing || typed.error) ? { message: t('form.whole') } : typed.error,
      }}
      onBlur={() => {
        setTyping(false);
        if (typing && !unreadable) typed.onChange(format(bound.value));
      }}
      button={unit && <InputAdornment position="end">{unit}</InputAdornment>}
    />
  );
}

export function WholeInput({ source, ...props }: InputProps & { unit?: string }): ReactNode {
  const { field, fieldState } = useInput({ source });
  const value: unknown = field.value;
  return (
    <WholeField
      {...props}
      bound={{
        value: typeof value === 'number' ? value : null,
        onChange: field.onChange,
        error: fieldState.error,
      }}
    />
  );
}

export function MoneyInput(props: InputProps): ReactNode {
  return <WholeInput {...props} unit={VND} />;
}
