import { vowelParts } from '@hangil/shared/korean/block';
import type { Letters } from '@hangil/shared/korean/hangul';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Each place keeps its colour, in the block and among the letters to choose from. */
export const PLACE_TONES = { initial: 'primary', vowel: 'info', final: 'warning' } as const;

/** The square of a syllable, with each letter where it is written. */
export function BlockLayout({ letters, label }: { letters: Letters; label: string }): ReactNode {
  const { under, beside } = vowelParts(letters.vowel);
  const right = beside && 'beside';
  const rows = [
    `initial ${right ?? 'initial'}`,
    under && `under ${right ?? 'under'}`,
    letters.final && 'final final',
  ].filter(Boolean);
  const cells = [
    ['initial', letters.initial, PLACE_TONES.initial],
    ['under', under, PLACE_TONES.vowel],
    ['beside', beside, PLACE_TONES.vowel],
    ['final', letters.final, PLACE_TONES.final],
  ] as const;
  return (
    <Box
      component="figure"
      aria-label={label}
      lang="ko"
      sx={{
        display: 'grid',
        gridTemplateAreas: rows.map((row) => `"${row}"`).join(' '),
        gridAutoRows: 'minmax(0, 1fr)',
        gridAutoColumns: '1fr',
        gap: '3px',
        flex: 'none',
        m: 0,
        width: 104,
        height: 104,
        fontSize: rows.length > 2 ? '1.5rem' : '2rem',
        fontWeight: 700,
        lineHeight: 1,
      }}
    >
      {cells.map(
        ([gridArea, letter, tone]) =>
          letter && (
            <Box
              key={gridArea}
              sx={{
                gridArea,
                display: 'grid',
                placeItems: 'center',
                border: '1.5px solid',
                borderRadius: 0.75,
                color: `${tone}.ink`,
                bgcolor: `${tone}.soft`,
              }}
            >
              {letter}
            </Box>
          ),
      )}
    </Box>
  );
}
