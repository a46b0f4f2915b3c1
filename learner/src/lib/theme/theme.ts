import { FONT_FAMILY, paletteOf, type Scheme } from '@hangil/shared/settings/palette';
import type { Site } from '@hangil/shared/settings/site';
import { createTheme, type Theme } from '@mui/material';
import { controlStyles } from './controls';
import { surfaceStyles } from './surfaces';

/** Each colour is a `Tone`: write text in `primary.ink`, and put `primary.soft` behind it. */
export function themeOf(config: Site['systemConfig'], scheme: Scheme): Theme {
  const palette = paletteOf(config, scheme);
  const { page, card, line, text, muted, ...tones } = palette;
  return createTheme({
    palette: {
      mode: scheme,
      ...tones,
      background: { default: page, paper: card },
      text: { primary: text, secondary: muted },
      divider: line,
    },
    breakpoints: { values: { xs: 0, sm: 600, md: 1040, lg: 1160, xl: 1536 } },
    shape: { borderRadius: 8 },
    // Dialogs start at 50: bars and the drawer stay below them, menus and toasts above.
    zIndex: { appBar: 30, drawer: 40 },
    motion: { reducedMotion: 'system' },
    typography: {
      fontFamily: FONT_FAMILY,
      h1: {
        fontSize: 'clamp(1.625rem, 1.3rem + 1.4vw, 2.25rem)',
        fontWeight: 900,
        lineHeight: 1.2,
        letterSpacing: '-0.015em',
      },
      h2: { fontSize: 'clamp(1.25rem, 1.15rem + 0.5vw, 1.5rem)', fontWeight: 800, lineHeight: 1.3 },
      h3: { fontSize: '1.125rem', fontWeight: 800, lineHeight: 1.35 },
      body1: { fontWeight: 500 },
      body2: { fontWeight: 600 },
      button: { fontSize: '1rem', fontWeight: 800, lineHeight: 1.25, textTransform: 'none' },
    },
    components: { ...surfaceStyles(palette), ...controlStyles(palette) },
  });
}
