import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { type ChoiceSet, useWording } from '../../providers/wording';
import type { InputProps } from '../definition';
import { useTextField } from './use-text-field';

interface ChoiceInputProps extends InputProps {
  choices: ChoiceSet;
  /** Values that cannot be chosen now. */
  without?: readonly string[];
}

export function ChoiceInput({ choices, without = [], ...input }: ChoiceInputProps): ReactNode {
  const { t, common } = useWording();
  const field = useTextField(input);
  const options = Object.entries<string>(common[choices]).filter(
    ([value]) => value === field.value || !without.includes(value),
  );
  return (
    <SelectField
      {...field}
      options={field.value ? options : [['', t('form.choose')], ...options]}
    />
  );
}
