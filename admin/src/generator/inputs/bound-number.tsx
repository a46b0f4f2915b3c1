import type { ReactNode } from 'react';
import type { Bound } from './bound';
import { BoundText } from './bound-text';
import { useTyped } from './use-typed';

interface BoundNumberProps<Empty> {
  bound: Bound<number | NoInfer<Empty>>;
  /** What a cleared field holds. */
  empty: Empty;
  label: string;
  hint?: string;
  required?: boolean;
}

/** Vietnamese writes decimals with a comma. */
const NUMERAL = /^\d{0,6}([.,]\d{0,2})?$/;

export function BoundNumber<Empty extends 0 | null>(props: BoundNumberProps<Empty>): ReactNode {
  const { bound, empty, ...field } = props;
  const typed = useTyped(
    bound,
    (text) => (/\d/.test(text) ? Number(text.replace(',', '.')) : empty),
    (value) => (value === empty ? '' : String(value)),
  );
  const onChange = (text: string): void => {
    if (NUMERAL.test(text.trim())) typed.onChange(text.trim());
  };
  return <BoundText {...field} inputMode="decimal" bound={{ ...typed, onChange }} />;
}
