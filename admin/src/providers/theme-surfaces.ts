import type { Palette } from '@hangil/shared/settings/palette';
import type { CSSObject, ThemeOptions } from '@mui/material';

const SEVERITIES = ['success', 'info', 'warning', 'error'] as const;

export const floatingStyle = ({ line }: Palette): CSSObject => ({
  border: `1px solid ${line}`,
  boxShadow: '0 8px 28px rgb(0 0 0 / 14%)',
});

export function surfaceStyles(palette: Palette): ThemeOptions['components'] {
  const { primary, text, muted, line } = palette;
  const floating = floatingStyle(palette);
  return {
    MuiCssBaseline: {
      styleOverrides: {
        // Keeps a focused field clear of the top bar and the bar with Save.
        html: { scrollPaddingBlock: 96 },
        body: { overflowWrap: 'break-word' },
        'details > *': { boxSizing: 'border-box' },
        ':lang(ko)': { wordBreak: 'keep-all' },
        'a:focus-visible': { outline: `2px solid ${primary.ink}`, outlineOffset: 2 },
        '@media (prefers-reduced-motion: reduce)': {
          '*': { transitionDuration: '0s !important', animationDuration: '0s !important' },
        },
      },
    },
    MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
    MuiCard: {
      defaultProps: { variant: 'outlined' },
      styleOverrides: { root: { borderRadius: 14 } },
    },
    MuiPopover: { styleOverrides: { paper: floating } },
    MuiDialog: {
      styleOverrides: {
        root: { zIndex: 50 },
        paper: { ...floating, width: 600, margin: 12, borderRadius: 14 },
      },
    },
    MuiTableCell: {
      styleOverrides: {
        root: { borderColor: line, padding: '8px 12px', fontSize: '0.9375rem' },
        head: { color: muted, fontSize: '0.8125rem', fontWeight: 700, whiteSpace: 'nowrap' },
      },
    },
    MuiAlert: {
      styleOverrides: {
        root: {
          color: text,
          fontSize: '0.9375rem',
          variants: SEVERITIES.map((severity) => ({
            props: { severity },
            style: { backgroundColor: palette[severity].soft },
          })),
        },
      },
    },
  };
}
