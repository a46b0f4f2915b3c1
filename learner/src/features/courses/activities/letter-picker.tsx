import type { Letters } from '@hangil/shared/korean/hangul';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { PLACE_TONES } from './block-layout';
import { tile } from './tile';

interface Props {
  place: keyof Letters;
  /** An empty one leaves the place empty. */
  letters: string[];
  chosen: string;
  onChoose: (letter: string) => void;
}

export function LetterPicker({ place, letters, chosen, onChoose }: Props): ReactNode {
  const t = useNamespace('courses');
  const name = useId();
  const tone = PLACE_TONES[place];
  return (
    <Box
      component="fieldset"
      sx={{ display: 'flex', flexWrap: 'wrap', gap: '5px', minWidth: 0, m: 0, p: 0, border: 0 }}
    >
      <Typography
        component="legend"
        variant="body2"
        sx={{ p: 0, mb: 0.5, fontWeight: 800, color: `${tone}.ink` }}
      >
        {t(`builder.places.${place}`)}
      </Typography>
      {letters.map((letter) => (
        <Box
          key={letter}
          component="label"
          lang={letter ? 'ko' : undefined}
          sx={{
            ...tile,
            position: 'relative',
            display: 'grid',
            placeItems: 'center',
            minWidth: 44,
            height: 46,
            px: letter ? 0 : 1.25,
            fontSize: letter ? '1.375rem' : '0.875rem',
            fontWeight: 700,
            ...(letter === chosen && {
              color: 'background.paper',
              borderColor: `${tone}.ink`,
              bgcolor: `${tone}.ink`,
            }),
            '&:has(:focus-visible)': { outline: '3px solid', outlineColor: 'text.primary' },
            '& input': {
              position: 'absolute',
              inset: 0,
              width: '100%',
              height: '100%',
              m: 0,
              opacity: 0,
              cursor: 'pointer',
              // Clear of the block, which stays at the top.
              scrollMarginTop: 150,
            },
          }}
        >
          <input
            type="radio"
            name={name}
            checked={letter === chosen}
            onChange={() => onChoose(letter)}
          />
          {letter || t('builder.none')}
        </Box>
      ))}
    </Box>
  );
}
