import { InputBase } from '@mui/material';
import type { KeyboardEvent, ReactNode } from 'react';
import { type FieldValues, useController } from 'react-hook-form';
import { Labelled } from '../../../components/form/labelled';
import type { FieldProps } from '../../../components/form/text-field';

const MOST_ROWS = 14;

/** Enter ends a syllable on a Korean or Vietnamese keyboard, so it must not publish. */
function holdEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter') event.preventDefault();
}

/** A field for sentences. With `rows` it takes line breaks, and grows. */
export function ProseField<Values extends FieldValues>({
  form,
  name,
  label,
  rows,
}: FieldProps<Values> & { rows?: number }): ReactNode {
  const { field, fieldState } = useController({ control: form.fields.control, name });
  const { ref, ...input } = field;
  const problem = fieldState.error?.message;
  const shape = rows
    ? {
        multiline: true,
        minRows: rows,
        maxRows: MOST_ROWS,
        sx: { px: 1.75, py: 1.25, '& textarea': { p: 0 } },
      }
    : { onKeyDown: holdEnter, autoComplete: 'off' };
  return (
    <Labelled label={label} error={problem}>
      {(ties) => (
        <InputBase
          {...input}
          {...shape}
          fullWidth
          {...ties}
          inputRef={ref}
          error={problem !== undefined}
        />
      )}
    </Labelled>
  );
}
