import { mix } from '@hangil/shared/settings/colours';
import type { Palette } from '@hangil/shared/settings/palette';
import type { ThemeOptions } from '@mui/material';

const TARGET = 44;

/** Buttons stand on an edge and sink when pressed, like keys. */
export function controlStyles(palette: Palette): ThemeOptions['components'] {
  const { primary, error, line, card, text, muted } = palette;
  const pressed = { '&:active': { transform: 'translateY(2px)' } };
  const fills = (['primary', 'success', 'error', 'warning'] as const).map((color) => {
    const { main, dark, onDark, contrastText } = palette[color];
    return {
      props: { variant: 'contained', color } as const,
      style: {
        backgroundColor: main,
        color: contrastText,
        borderBottom: `4px solid ${mix(main, '#000000', 0.35)}`,
        '@media (hover: hover)': { '&:hover': { backgroundColor: dark, color: onDark } },
        '&.Mui-disabled': { borderColor: 'transparent' },
        ...pressed,
      },
    };
  });
  const tick = { color: muted, padding: 10, '&.Mui-checked': { color: primary.ink } };

  return {
    MuiButtonBase: {
      defaultProps: { disableRipple: true },
      styleOverrides: {
        root: {
          fontFamily: 'inherit',
          '&.Mui-focusVisible': { outline: `3px solid ${primary.ink}`, outlineOffset: 2 },
        },
      },
    },
    MuiButton: {
      defaultProps: { disableElevation: true },
      styleOverrides: {
        root: {
          minHeight: TARGET,
          minWidth: TARGET,
          borderRadius: 14,
          padding: '6px 16px',
          variants: [
            ...fills,
            {
              props: { size: 'large' },
              style: { minHeight: 52, fontSize: '1.0625rem', paddingInline: 24 },
            },
            { props: { variant: 'text', color: 'primary' }, style: { color: primary.ink } },
            {
              props: { variant: 'outlined' },
              style: {
                color: text,
                backgroundColor: card,
                border: `2px solid ${line}`,
                borderBottomWidth: 4,
                '@media (hover: hover)': { '&:hover': { backgroundColor: primary.soft } },
                '&.Mui-disabled': {
                  border: `2px solid ${line}`,
                  borderBottomWidth: 4,
                  color: muted,
                },
                ...pressed,
              },
            },
          ],
        },
      },
    },
    MuiIconButton: {
      styleOverrides: { root: { width: TARGET, height: TARGET, flex: 'none', color: muted } },
    },
    MuiLink: {
      styleOverrides: { root: { color: primary.ink, fontWeight: 700, textUnderlineOffset: 3 } },
    },
    MuiCheckbox: { styleOverrides: { root: tick } },
    MuiRadio: { styleOverrides: { root: tick } },
    MuiInputBase: {
      styleOverrides: {
        root: {
          minHeight: 50,
          paddingInline: 14,
          borderRadius: 14,
          backgroundColor: card,
          border: `1.5px solid ${mix(line, muted, 0.6)}`,
          '&.Mui-focused': { borderColor: primary.ink, boxShadow: `0 0 0 1.5px ${primary.ink}` },
          '&.Mui-error': { borderColor: error.ink },
          '&.Mui-error.Mui-focused': { boxShadow: `0 0 0 1.5px ${error.ink}` },
        },
        input: {
          height: 46,
          padding: 0,
          '&:focus-visible': { outline: 0 },
          '&::placeholder': { color: muted, opacity: 1 },
        },
      },
    },
    MuiMenuItem: {
      styleOverrides: {
        root: {
          gap: 12,
          borderRadius: 10,
          fontWeight: 700,
          '&&': { minHeight: TARGET },
          '&.Mui-focusVisible': { outlineOffset: -3 },
        },
      },
    },
  };
}
