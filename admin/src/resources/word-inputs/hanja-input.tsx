import { sameHanja } from '@hangil/shared/vocabulary/word-rules';
import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useRecordContext } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import type { RecordOf } from '@hangil/shared/resources';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { useWordForm } from './use-word-form';

/** Hanja that a word already has stay in sight in any group, so that they can be removed. */
export function HanjaGate({ children }: { children: ReactNode }): ReactNode {
  const { mayBeKorean, hanja } = useWordForm();
  const stored = useRecordContext<RecordOf<'words'>>();
  return mayBeKorean || hanja || stored?.hanja ? children : null;
}

export function HanjaInput(props: InputProps): ReactNode {
  const { onChange, ...field } = useTextField(props);
  const { setValue } = useFormContext();
  const stored = useRecordContext<RecordOf<'words'>>();

  function change(typed: string): void {
    const hanja = typed.normalize('NFC');
    // A reading belongs to the hanja that it was confirmed for, and returns if they do.
    if (!sameHanja(hanja, field.value.normalize('NFC'))) {
      const reading = stored && sameHanja(hanja, stored.hanja) ? stored.hanViet : '';
      setValue('hanViet', reading, { shouldDirty: true });
    }
    onChange(typed);
  }

  return (
    <TextField
      {...field}
      autoComplete="off"
      onChange={({ target }) => change(target.value)}
      slotProps={{ htmlInput: { lang: 'ko' } }}
    />
  );
}
