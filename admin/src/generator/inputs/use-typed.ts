import { useState } from 'react';
import type { Bound } from './bound';

/** A value as the text of a field. What was typed, such as "2.", stays while it means that value. */
export function useTyped<Value>(
  { value, onChange, error }: Bound<Value>,
  parse: (text: string) => Value,
  format: (value: Value) => string,
): Bound<string> {
  const [typed, setTyped] = useState(format(value));
  return {
    value: format(parse(typed)) === format(value) ? typed : format(value),
    onChange: (text) => {
      setTyped(text);
      onChange(parse(text));
    },
    error,
  };
}
