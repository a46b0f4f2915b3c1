import { useEventCallback } from '@mui/material/utils';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Bound } from '../../generator/inputs/bound';

const PAUSE_MS = 300;

/**
 * Changing the form means comparing and checking the whole paper, which is too slow for every key.
 * So a field keeps its text until a pause, or until `settle`, which it must call when it is left.
 */
export function useSettled(bound: Bound<string>): [held: Bound<string>, settle: () => void] {
  const [typed, setTyped] = useState<string>();
  const settle = useEventCallback((): void => {
    if (typed === undefined) return;
    setTyped(undefined);
    bound.onChange(typed);
  });
  useEffect(() => {
    // Drawn at once, or the next tap would start from the paper without this text.
    const timer = typed === undefined ? undefined : setTimeout(() => flushSync(settle), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, settle]);

  function onChange(text: string): void {
    // Filling or emptying a field changes its faults, which must not move the page under a later tap.
    if (text && bound.value) return setTyped(text);
    setTyped(undefined);
    bound.onChange(text);
  }
  return [{ value: typed ?? bound.value, onChange, error: bound.error }, settle];
}
