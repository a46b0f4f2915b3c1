import { InputBase, NativeSelect } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  /** The first choice, which filters nothing. */
  any: string;
  choices: Record<string, string>;
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Native, since a phone's own picker is the easiest to use. */
export function SelectField({ label, any, choices, value = '', onChange }: Props): ReactNode {
  return (
    <NativeSelect
      value={value}
      onChange={({ target }) => onChange(target.value)}
      input={<InputBase />}
      inputProps={{ 'aria-label': label }}
      sx={{
        p: 0,
        fontSize: '0.9375rem',
        fontWeight: 700,
        '& select': { height: 46, pl: 1.5 },
        '& svg': { right: 6 },
      }}
    >
      {Object.entries({ '': any, ...choices }).map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </NativeSelect>
  );
}
