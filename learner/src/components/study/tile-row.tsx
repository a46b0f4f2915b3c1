import type { Language } from '@hangil/shared/language/languages';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { useKeys } from '../../lib/use-keys';
import { KeyHint } from './key-hint';

const row = {
  display: 'flex',
  flexWrap: 'wrap',
  alignContent: 'flex-start',
  gap: 1,
  minWidth: 0,
  m: 0,
};
const tile = { gap: 1, px: 1.5, fontSize: '1.1875rem', fontWeight: 700 };

interface Props {
  tiles: string[];
  language: Language;
  /** The places in `tiles` of those chosen so far, in order. */
  placed: number[];
  closed: boolean;
  onChange: (placed: number[]) => void;
}

/** A sentence built by tapping its words. A placed word is taken back the same way. */
export function TileRow({ tiles, language, placed, closed, onChange }: Props): ReactNode {
  const { t } = useWording();
  const toggle = (at: number): void =>
    onChange(placed.includes(at) ? placed.filter((other) => other !== at) : [...placed, at]);
  const digits = Object.fromEntries(tiles.map((_text, at) => [(at + 1) % 10, () => toggle(at)]));
  useKeys(closed ? {} : { ...digits, Backspace: () => onChange(placed.slice(0, -1)) });
  return (
    <>
      <Box
        component="fieldset"
        aria-label={t('study.yourAnswer')}
        aria-live="polite"
        lang={language}
        sx={{
          ...row,
          minHeight: 116,
          p: 1,
          border: '2px dashed',
          borderColor: 'divider',
          borderRadius: 2.5,
        }}
      >
        {placed.map((at) => (
          <Button
            key={at}
            variant="outlined"
            disabled={closed}
            onClick={() => toggle(at)}
            sx={{ ...tile, '&.Mui-disabled': { color: 'text.primary' } }}
          >
            {tiles[at]}
          </Button>
        ))}
      </Box>
      {!closed && (
        <Box
          component="fieldset"
          aria-label={t('study.tiles')}
          lang={language}
          sx={{ ...row, justifyContent: 'center', p: 0, border: 0 }}
        >
          {/* A used word keeps its place, so that the others do not move under the finger. */}
          {tiles.map((text, at) => (
            <Button
              key={at}
              variant="outlined"
              aria-pressed={placed.includes(at)}
              onClick={() => toggle(at)}
              onMouseDown={(event) => event.preventDefault()}
              sx={{
                ...tile,
                '&[aria-pressed="true"]': {
                  color: 'text.secondary',
                  bgcolor: 'transparent',
                  borderStyle: 'dashed',
                  textDecoration: 'line-through',
                },
              }}
            >
              <KeyHint>{(at + 1) % 10}</KeyHint>
              {text}
            </Button>
          ))}
        </Box>
      )}
    </>
  );
}
