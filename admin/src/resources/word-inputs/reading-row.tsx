import type { Root } from '@hangil/shared/korean/hanja';
import { Box, Button, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../providers/wording';

interface ReadingRowProps {
  root: Root;
  value: string;
  suggestions: string[];
  invalid: boolean;
  onChange: (reading: string) => void;
}

/** One hanja, its reading, and the others that it could have. */
export function ReadingRow({
  root,
  value,
  suggestions,
  invalid,
  onChange,
}: ReadingRowProps): ReactNode {
  const { t } = useWording();
  const offers = suggestions.some((reading) => reading !== value) ? suggestions : [];
  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1.5 }}>
      <Box lang="ko" sx={{ flex: '0 0 56px', fontSize: '1.75rem', whiteSpace: 'nowrap' }}>
        {root.character}
        <Box component="span" sx={{ ml: 0.75, fontSize: '1rem', color: 'text.secondary' }}>
          {root.syllable}
        </Box>
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, minWidth: 0 }}>
        <TextField
          value={value}
          error={invalid}
          autoComplete="off"
          onChange={({ target }) => onChange(target.value.replace(/\s/g, ''))}
          sx={{ width: 112 }}
          slotProps={{
            htmlInput: {
              lang: 'vi',
              autoCapitalize: 'none',
              maxLength: 12,
              'aria-label': t('reading.of', { character: root.character }),
            },
          }}
        />
        {offers.map((reading) => (
          <Button
            key={reading}
            lang="vi"
            variant={reading === value ? 'outlined' : 'text'}
            aria-pressed={reading === value}
            onClick={() => onChange(reading)}
            sx={{ minWidth: 44, px: 1.25 }}
          >
            {reading}
          </Button>
        ))}
      </Box>
    </Box>
  );
}
