import type { ResourceName } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { useWording } from '../providers/wording';
import { accepts } from './contract';
import type { Field, InputProps, StoredRow } from './definition';
import { ChoiceInput } from './inputs/choice-input';
import { SwitchInput } from './inputs/switch-input';
import { TextInput } from './inputs/text-input';

interface FieldInputProps {
  name: ResourceName;
  field: Field;
  stored: StoredRow | undefined;
}

export function FieldInput({ name, field: spec, stored }: FieldInputProps): ReactNode {
  const { t } = useWording();
  const { field, choices, hint, input: Special } = spec;
  const optional = accepts(name, field, undefined);
  const props: InputProps = {
    source: field,
    label: t(spec.label ?? `fields.${field}`),
    hint: hint && t(hint),
    // What a record never shows, such as a password, is needed only the first time.
    required: !optional && (!stored || field in stored),
  };
  if (Special) return <Special {...props} />;
  if (choices) return <ChoiceInput {...props} choices={choices} />;
  return accepts(name, field, true) ? <SwitchInput {...props} /> : <TextInput {...props} />;
}
