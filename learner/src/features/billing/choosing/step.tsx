import { Box, Typography } from '@mui/material';
import { type ReactNode, type Ref, useId } from 'react';
import { FieldError } from '../../../components/form/field-error';
import { stack } from '../layout';

interface Props {
  title: string;
  hint?: string;
  problem?: string;
  /** For leading the learner back to a step that was skipped. */
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

export function Step({ title, hint, problem, ref, children }: Props): ReactNode {
  const id = useId();
  return (
    <Box component="section" sx={{ ...stack, gap: 1.25 }}>
      <Box component="header" ref={ref} tabIndex={-1}>
        <Typography variant="h2">{title}</Typography>
        {hint && <Typography color="textSecondary">{hint}</Typography>}
        <FieldError id={id} message={problem} />
      </Box>
      {children}
    </Box>
  );
}
