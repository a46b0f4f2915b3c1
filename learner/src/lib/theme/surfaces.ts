import type { Palette } from '@hangil/shared/settings/palette';
import type { ThemeOptions } from '@mui/material';

export function surfaceStyles({ primary, line }: Palette): ThemeOptions['components'] {
  return {
    MuiCssBaseline: {
      styleOverrides: {
        // Keeps a focused control clear of the fixed bars.
        html: { scrollPaddingBlock: 96 },
        // Everywhere, since Korean words also stand inside Vietnamese and English text.
        body: { overflowWrap: 'anywhere', wordBreak: 'keep-all' },
        // A browser's own box inside `details` stops this from being inherited.
        'details > *': { boxSizing: 'border-box' },
        'h1, h2, h3, p': { textWrapStyle: 'pretty' },
        ':focus-visible': { outline: `3px solid ${primary.ink}`, outlineOffset: 2 },
        '[tabindex="-1"]:not(button, a, li):focus-visible': { outline: 0 },
        '@keyframes arrive': { from: { opacity: 0, transform: 'translateY(8px)' } },
        '@media (prefers-reduced-motion: reduce)': {
          '*:not([role="progressbar"], [role="progressbar"] *)': {
            animationDuration: '0s !important',
            transitionDuration: '0s !important',
          },
        },
      },
    },
    MuiPaper: {
      defaultProps: { elevation: 0 },
      styleOverrides: {
        root: { backgroundImage: 'none' },
        rounded: { borderRadius: 20, border: `1.5px solid ${line}` },
      },
    },
    MuiMenu: {
      styleOverrides: {
        paper: {
          borderRadius: 16,
          minWidth: 200,
          marginTop: 6,
          boxShadow: '0 12px 32px rgb(0 0 0 / 14%)',
        },
        list: { padding: 6 },
      },
    },
    MuiBackdrop: {
      styleOverrides: {
        root: {
          variants: [
            { props: { invisible: false }, style: { backgroundColor: 'rgb(12 17 23 / 55%)' } },
          ],
        },
      },
    },
  };
}
