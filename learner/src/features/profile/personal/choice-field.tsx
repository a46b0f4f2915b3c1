import { Box, InputBase, NativeSelect } from '@mui/material';
import { type ReactNode, type Ref, useId } from 'react';
import { FieldError } from '../../../components/form/field-error';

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
  const id = useId();
  return (
    <div>
      <Box component="label" htmlFor={id} sx={{ display: 'block', fontWeight: 700, mb: 0.5 }}>
        {label}
      </Box>
      <NativeSelect
        fullWidth
        value={value ?? ''}
        onChange={({ target }) => onChange(values.find((one) => one === target.value))}
        input={<InputBase error={Boolean(error)} />}
        inputRef={ref}
        inputProps={{ id, 'aria-describedby': error && `${id}-error` }}
        sx={{ p: 0, '& select': { height: 46, pl: 1.75 }, '& svg': { right: 8 } }}
      >
        {value === undefined && <option value="">{prompt}</option>}
        {values.map((one) => (
          <option key={one} value={one}>
            {labels[one]}
          </option>
        ))}
      </NativeSelect>
      <FieldError id={`${id}-error`} message={error} />
    </div>
  );
}
