import { Box, InputAdornment, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import { useWording } from '../providers/wording';

type Days = Record<'from' | 'to', string>;

/** A year that is still being typed reads as 0002, and then 0020. */
const isWhole = (day: string): boolean => /^([12]\d{3}-\d\d-\d\d)?$/.test(day);

/** Narrows a list to some of the school's days. Either end may stay open. */
export function DayRange(): ReactNode {
  const { t } = useWording();
  const { filterValues, setFilters } = useListContext();
  const { from = '', to = '' }: Partial<Days> = filterValues;
  const [typed, setTyped] = useState<Days>({ from, to });
  const [applied, setApplied] = useState<Days>({ from, to });
  // Follows Back and "Clear", and leaves alone an end that is being typed.
  if (applied.from !== from || applied.to !== to) {
    setApplied({ from, to });
    setTyped({
      from: applied.from === from ? typed.from : from,
      to: applied.to === to ? typed.to : to,
    });
  }

  // Both ends at once, since the list may not yet have taken in the other.
  function change(days: Days): void {
    setTyped(days);
    if (isWhole(days.from) && isWhole(days.to)) setFilters({ ...filterValues, ...days });
  }

  const reversed = to !== '' && from > to;
  return (
    <Box
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, flex: { xs: '1 1 100%', lg: '0 0 500px' } }}
    >
      {(['from', 'to'] as const).map((end) => (
        <TextField
          key={end}
          type="date"
          value={typed[end]}
          error={reversed && end === 'to'}
          helperText={reversed && end === 'to' && t('list.reversedDays')}
          onChange={({ target }) => change({ ...typed, [end]: target.value })}
          slotProps={{
            input: {
              startAdornment: <InputAdornment position="start">{t(`list.${end}`)}</InputAdornment>,
            },
            htmlInput: { 'aria-label': t(`list.${end}Day`), max: '2999-12-31' },
          }}
          sx={{ flex: '1 1 220px', width: 'auto' }}
        />
      ))}
    </Box>
  );
}
