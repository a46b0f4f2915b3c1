import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { ServerForm } from '../../lib/form';
import { Callout } from '../callout';

interface Props<Values extends FieldValues> {
  form: ServerForm<Values>;
  action: string;
  /** For an action that cannot be undone. */
  color?: 'error';
  children: ReactNode;
}

export function Form<Values extends FieldValues>({
  form,
  action,
  color,
  children,
}: Props<Values>): ReactNode {
  return (
    <Box
      component="form"
      noValidate
      onSubmit={form.onSubmit}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}
    >
      {children}
      {form.problem && <Callout tone="error">{form.problem}</Callout>}
      <Button
        type="submit"
        variant="contained"
        color={color}
        size="large"
        loading={form.sending}
        loadingPosition="start"
      >
        {action}
      </Button>
    </Box>
  );
}
