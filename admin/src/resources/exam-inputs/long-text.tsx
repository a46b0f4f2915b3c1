import type { ReactNode } from 'react';
import type { Bound } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { useSettled } from './use-settled';

interface LongTextProps {
  bound: Bound<string>;
  label: string;
  hint: string;
  minRows: number;
}

export function LongText({ bound, ...field }: LongTextProps): ReactNode {
  const [held, settle] = useSettled(bound);
  return <BoundText {...field} multiline bound={held} onBlur={settle} />;
}
