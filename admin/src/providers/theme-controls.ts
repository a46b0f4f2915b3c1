import { mix } from '@hangil/shared/settings/colours';
import type { Palette } from '@hangil/shared/settings/palette';
import type { ThemeOptions } from '@mui/material';
import { floatingStyle } from './theme-surfaces';

const TARGET = 44;

export function controlStyles(palette: Palette): ThemeOptions['components'] {
  const { primary, text, muted, card, line } = palette;
  const edge = mix(card, muted, 0.7);
  const focusRing = { outline: `2px solid ${primary.ink}`, outlineOffset: 2 };
  return {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: { root: { '&.Mui-focusVisible': focusRing } },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: {
          minHeight: TARGET,
          paddingInline: 16,
          variants: [
            {
              props: { variant: 'contained', color: 'primary' },
              style: {
                backgroundColor: primary.main,
                color: primary.contrastText,
                '&:hover': { backgroundColor: primary.dark, color: primary.onDark },
              },
            },
            {
              props: { variant: 'outlined' },
              style: { color: text, backgroundColor: card, borderColor: mix(line, muted, 0.25) },
            },
            { props: { variant: 'text' }, style: { paddingInline: 12 } },
          ],
        },
      },
    },
    MuiIconButton: { styleOverrides: { root: { width: TARGET, height: TARGET, color: muted } } },
    MuiLink: { defaultProps: { underline: 'hover' } },
    MuiTextField: { defaultProps: { fullWidth: true } },
    // Labels stand above their field and never move.
    MuiFormLabel: {
      styleOverrides: { root: { color: text, fontSize: '0.875rem', fontWeight: 700 } },
    },
    MuiInputLabel: {
      defaultProps: { shrink: true },
      styleOverrides: {
        root: {
          position: 'static',
          transform: 'none',
          maxWidth: '100%',
          marginBottom: 6,
          whiteSpace: 'normal',
        },
      },
    },
    MuiOutlinedInput: {
      defaultProps: { notched: false },
      styleOverrides: {
        // Under 16px, iOS zooms in on a focused field.
        root: { backgroundColor: card, fontSize: '1rem' },
        input: { padding: '10.5px 12px', '&::placeholder': { color: muted, opacity: 1 } },
        multiline: { padding: 0, '&.MuiInputBase-adornedStart': { paddingLeft: 14 } },
        notchedOutline: { top: 0, borderColor: edge, '& legend': { display: 'none' } },
      },
    },
    MuiAutocomplete: {
      styleOverrides: {
        inputRoot: { paddingBlock: 3 },
        // In line with a select's arrow.
        endAdornment: { marginRight: -10 },
        paper: floatingStyle(palette),
      },
    },
    MuiFormHelperText: { styleOverrides: { root: { marginInline: 0, fontSize: '0.8125rem' } } },
    MuiSwitch: {
      styleOverrides: {
        root: { '&:has(.Mui-focusVisible)': { ...focusRing, outlineOffset: -4, borderRadius: 20 } },
        switchBase: { color: muted, '&.Mui-focusVisible': { outline: 'none' } },
        track: { backgroundColor: muted },
      },
    },
    MuiMenuItem: {
      styleOverrides: {
        root: { gap: 12, '&&': { minHeight: TARGET }, '&.Mui-focusVisible': { outlineOffset: -2 } },
      },
    },
    MuiTab: {
      styleOverrides: {
        root: { minWidth: 0, paddingInline: 12, '&.Mui-focusVisible': { outlineOffset: -2 } },
      },
    },
  };
}
