import { useInput } from 'react-admin';

/**
 * A value of the form, or a part of one. A list is held as one value and handed down in parts:
 * inputs registered by position would fall back to the stored record's values after a move.
 */
export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** A tree in the value's shape, with a `message` wherever something is wrong. */
  error: unknown;
}

export function useBound<Value>(source: string, empty: Value): Bound<Value> {
  const { field, fieldState } = useInput({ source });
  return { value: field.value || empty, onChange: field.onChange, error: fieldState.error };
}

export const errorAt = (error: unknown, key: string | number): unknown =>
  typeof error === 'object' && error !== null ? Reflect.get(error, key) : undefined;

export function messageOf(error: unknown): string | undefined {
  const message = errorAt(error, 'message');
  return typeof message === 'string' ? message : undefined;
}

export function partOf<Value, Key extends keyof Value & string>(
  { value, onChange, error }: Bound<Value>,
  key: Key,
): Bound<Value[Key]> {
  return {
    value: value[key],
    onChange: (part) => onChange({ ...value, [key]: part }),
    error: errorAt(error, key),
  };
}

export function itemsOf<Item>({ value, onChange, error }: Bound<Item[]>): Bound<Item>[] {
  return value.map((item, at) => ({
    value: item,
    onChange: (next) => onChange(value.with(at, next)),
    error: errorAt(error, at),
  }));
}
