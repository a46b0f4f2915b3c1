import { textOn } from '@hangil/shared/settings/colours';
import { FONT_FAMILY, paletteOf, type Scheme, type Tone } from '@hangil/shared/settings/palette';
import type { Site } from '@hangil/shared/settings/site';
import type { SimplePaletteColorOptions, ThemeOptions } from '@mui/material';
import { controlStyles } from './theme-controls';
import { surfaceStyles } from './theme-surfaces';

/** MUI writes text in `main`, so that is the readable shade; `light` is the pale fill behind it. */
const colourOf = ({ ink, soft }: Tone): SimplePaletteColorOptions => ({
  main: ink,
  light: soft,
  contrastText: textOn(ink),
});

export function themeOf(config: Site['systemConfig'], scheme: Scheme): ThemeOptions {
  const palette = paletteOf(config, scheme);
  return {
    palette: {
      mode: scheme,
      primary: colourOf(palette.primary),
      secondary: colourOf(palette.secondary),
      success: colourOf(palette.success),
      error: colourOf(palette.error),
      warning: colourOf(palette.warning),
      info: colourOf(palette.info),
      background: { default: palette.page, paper: palette.card },
      text: { primary: palette.text, secondary: palette.muted },
      divider: palette.line,
    },
    breakpoints: { values: { xs: 0, sm: 600, md: 900, lg: 1160, xl: 1536 } },
    shape: { borderRadius: 10 },
    // Dialogs start at 50: bars and the drawer stay below them, menus and toasts above.
    zIndex: { appBar: 30, drawer: 40 },
    typography: {
      fontFamily: FONT_FAMILY,
      h1: {
        fontSize: 'clamp(1.5rem, 1.2rem + 1.2vw, 2rem)',
        fontWeight: 800,
        lineHeight: 1.25,
        letterSpacing: '-0.015em',
      },
      h2: { fontSize: '1.125rem', fontWeight: 800, lineHeight: 1.35 },
      h3: { fontSize: '1rem', fontWeight: 700, lineHeight: 1.4 },
      body1: { fontSize: '0.9375rem' },
      button: { fontSize: '0.9375rem', fontWeight: 700, lineHeight: 1.3, textTransform: 'none' },
    },
    components: { ...surfaceStyles(palette), ...controlStyles(palette) },
  };
}
