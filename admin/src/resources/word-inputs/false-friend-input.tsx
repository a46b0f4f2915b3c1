import type { ReactNode } from 'react';
import type { InputProps } from '../../generator/definition';
import { ByLanguageInput } from '../../generator/inputs/by-language-input';
import { useWordForm } from './use-word-form';

export function FalseFriendInput(props: InputProps): ReactNode {
  const { hanja, falseFriend } = useWordForm();
  const isWritten = Object.keys(falseFriend ?? {}).length > 0;
  return hanja || isWritten ? <ByLanguageInput {...props} multiline /> : null;
}
