import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { bootWording } from '../lib/i18n/i18n';
import { Callout } from './callout';

interface Props {
  tone?: 'warning' | 'error';
  retry: () => unknown;
  children: ReactNode;
}

/** A failure in a part of a page whose rest still works. */
export function RetryCallout({ tone = 'warning', retry, children }: Props): ReactNode {
  return (
    <Callout tone={tone} actions={<Button onClick={() => retry()}>{bootWording().retry}</Button>}>
      {children}
    </Callout>
  );
}
