import type { ReactNode } from 'react';
import { type Bound, errorAt, messageOf } from './bound';
import { BoundText } from './bound-text';
import { useTyped } from './use-typed';

interface BoundLinesProps {
  bound: Bound<string[]>;
  label: string;
  hint: string;
  minRows?: number;
}

/** Short texts, typed one to a line. */
export function BoundLines({ bound, ...field }: BoundLinesProps): ReactNode {
  const typed = useTyped(
    bound,
    (text) => text.split('\n').flatMap((line) => line.trim() || []),
    (lines) => lines.join('\n'),
  );
  const ofOneLine = bound.value.map((_, at) => errorAt(bound.error, at)).find(messageOf);
  return <BoundText {...field} multiline bound={{ ...typed, error: ofOneLine ?? bound.error }} />;
}
