import { InputBase, NativeSelect } from '@mui/material';
import type { ReactNode, Ref } from 'react';
import { Labelled } from '../../../components/form/labelled';

interface Props<Value extends string> {
  label: string;
  values: readonly Value[];
  labels: Record<Value, string>;
  value: Value | undefined;
  /** Shown until something is chosen. */
  prompt?: string;
  error?: string;
  ref?: Ref<HTMLSelectElement>;
  onChange: (value: Value | undefined) => void;
}

export function ChoiceField<Value extends string>(props: Props<Value>): ReactNode {
  const { label, values, labels, value, prompt, error, ref, onChange } = props;
  return (
    <Labelled label={label} error={error}>
      {(ties) => (
        <NativeSelect
          fullWidth
          value={value ?? ''}
          onChange={({ target }) => onChange(values.find((one) => one === target.value))}
          input={<InputBase error={Boolean(error)} />}
          inputRef={ref}
          inputProps={ties}
          sx={{ p: 0, '& select': { height: 46, pl: 1.75 }, '& svg': { right: 8 } }}
        >
          {value === undefined && <option value="">{prompt}</option>}
          {values.map((one) => (
            <option key={one} value={one}>
              {labels[one]}
            </option>
          ))}
        </NativeSelect>
      )}
    </Labelled>
  );
}
