import { Box } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { FieldError } from './field-error';

interface Props {
  label: string;
  error: string | undefined;
  /** The control, given the attributes that tie it to both. */
  children: (ties: { id: string; 'aria-describedby': string | undefined }) => ReactNode;
}

/** A control between its label and its error. */
export function Labelled({ label, error, children }: Props): ReactNode {
  const id = useId();
  return (
    <div>
      <Box component="label" htmlFor={id} sx={{ display: 'block', fontWeight: 700, mb: 0.5 }}>
        {label}
      </Box>
      {children({ id, 'aria-describedby': error && `${id}-error` })}
      <FieldError id={`${id}-error`} message={error} />
    </div>
  );
}
