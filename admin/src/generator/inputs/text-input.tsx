import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { langOf } from '../../components/user-text';
import type { InputProps } from '../definition';
import { useTextField } from './use-text-field';

interface TextInputProps extends InputProps {
  multiline?: boolean;
  type?: 'email';
}

export function TextInput({ multiline, type, ...input }: TextInputProps): ReactNode {
  const { onChange, ...field } = useTextField(input);
  return (
    <TextField
      {...field}
      type={type}
      multiline={multiline}
      minRows={2}
      autoComplete="off"
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ htmlInput: { lang: langOf(field.value) } }}
    />
  );
}

export function LongTextInput(props: InputProps): ReactNode {
  return <TextInput {...props} multiline />;
}

export function EmailInput(props: InputProps): ReactNode {
  return <TextInput {...props} type="email" />;
}
