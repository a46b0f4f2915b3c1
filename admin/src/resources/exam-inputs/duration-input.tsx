import { durationOf, hasOwnTimes } from '@hangil/shared/exams/outline';
import type { Section } from '@hangil/shared/exams/paper';
import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { InputProps } from '../../generator/definition';
import { useBound } from '../../generator/inputs/bound';
import { BoundNumber } from '../../generator/inputs/bound-number';
import { useWording } from '../../providers/wording';

export function DurationInput({ source, ...field }: InputProps): ReactNode {
  const { t } = useWording();
  const bound = useBound<number | null>(source, null);
  const sections = useWatch<{ sections?: Section[] }, 'sections'>({ name: 'sections' }) ?? [];
  // An empty or refused duration stays editable, since it would keep the exam from being saved.
  if (!hasOwnTimes(sections) || bound.value === null || bound.error)
    return <BoundNumber {...field} empty={null} bound={bound} />;
  return (
    <TextField
      label={field.label}
      value={durationOf(sections, 0)}
      helperText={t('paper.durationSum')}
      slotProps={{ htmlInput: { readOnly: true } }}
    />
  );
}
