import type { TextFieldProps } from '@mui/material';
import { useInput } from 'react-admin';
import type { InputProps } from '../definition';

interface BoundField extends Pick<
  TextFieldProps,
  'label' | 'required' | 'error' | 'helperText' | 'inputRef'
> {
  value: string;
  onChange: (value: string) => void;
}

/** Binds a text value of the form to the props that MUI's text field takes. */
export function useTextField({ source, label, hint, required }: InputProps): BoundField {
  const { field, fieldState } = useInput({ source });
  return {
    label,
    required,
    value: String(field.value),
    onChange: field.onChange,
    inputRef: field.ref,
    error: fieldState.invalid,
    helperText: fieldState.error?.message ?? hint,
  };
}
