import { Box, InputAdornment, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import { useWording } from '../providers/wording';

/** A year that is still being typed reads as 0002, and then 0020. */
const isWhole = (day: string): boolean => /^([12]\d{3}-\d\d-\d\d)?$/.test(day);

function DayField({ end, reversed }: { end: 'from' | 'to'; reversed: boolean }): ReactNode {
  const { t } = useWording();
  const { filterValues, setFilters } = useListContext();
  const day = String(filterValues[end] ?? '');
  const [typed, setTyped] = useState({ over: day, text: day });
  if (typed.over !== day) setTyped({ over: day, text: day });
  return (
    <TextField
      type="date"
      value={typed.text}
      error={reversed}
      helperText={reversed && t('list.reversedDays')}
      onChange={({ target: { value } }) => {
        setTyped({ over: day, text: value });
        if (isWhole(value)) setFilters({ ...filterValues, [end]: value });
      }}
      slotProps={{
        input: {
          startAdornment: <InputAdornment position="start">{t(`list.${end}`)}</InputAdornment>,
        },
        htmlInput: { 'aria-label': t(`list.${end}Day`), max: '2999-12-31' },
      }}
      sx={{ flex: '1 1 220px', width: 'auto' }}
    />
  );
}

/** Narrows a list to some of the school's days. Either end may stay open. */
export function DayRange(): ReactNode {
  const { from, to }: Partial<Record<string, string>> = useListContext().filterValues;
  return (
    <Box
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, flex: { xs: '1 1 100%', lg: '0 0 500px' } }}
    >
      <DayField end="from" reversed={false} />
      <DayField end="to" reversed={Boolean(from && to && from > to)} />
    </Box>
  );
}
