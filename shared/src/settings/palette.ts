import { hoverColour, isColour, mix, readableOn, textOn } from './colours';
import type { Site } from './site';

export type Scheme = 'light' | 'dark';

export const FONT_FAMILY = '"Nunito Variable", "Noto Sans KR Variable", system-ui, sans-serif';

export const DEFAULT_COLOURS = { primary: '#0f766e', secondary: '#f59e0b' };

const NEUTRALS = {
  light: { page: '#faf8f3', card: '#ffffff', line: '#e6e1d6', text: '#1c2530', muted: '#566070' },
  dark: { page: '#12171d', card: '#1b222b', line: '#313b47', text: '#eef1f4', muted: '#a9b4c0' },
};

/** One colour in each of the ways that it is used, all readable whatever an admin picked. */
export interface Tone {
  /** The colour as chosen, for fills. */
  main: string;
  /** Text on `main`. */
  contrastText: string;
  /** The fill under a pointer, and text on it. */
  dark: string;
  onDark: string;
  /** A pale fill. */
  soft: string;
  /** The colour as text, on the page, a card, a shaded card or `soft`. */
  ink: string;
}

/** A card under MUI's `action.hover`, such as a row under the pointer. */
const shadedCard = (scheme: Scheme): string =>
  scheme === 'light'
    ? mix(NEUTRALS.light.card, '#000', 0.04)
    : mix(NEUTRALS.dark.card, '#fff', 0.08);

function toneOf(main: string, scheme: Scheme): Tone {
  const { card, page } = NEUTRALS[scheme];
  const soft = mix(card, main, scheme === 'light' ? 0.11 : 0.16);
  const dark = hoverColour(main);
  const grounds = [card, page, soft, shadedCard(scheme)];
  const ink = grounds.reduce((colour, ground) => readableOn(ground, colour), main);
  return { main, contrastText: textOn(main), dark, onDark: textOn(dark), soft, ink };
}

export type Palette = (typeof NEUTRALS)[Scheme] &
  Record<'primary' | 'secondary' | 'success' | 'error' | 'warning' | 'info', Tone>;

/** The colours of both front ends. */
export function paletteOf(config: Site['systemConfig'], scheme: Scheme): Palette {
  const chosen = (colour: string, fallback: string): Tone =>
    toneOf(isColour(colour) ? colour : fallback, scheme);
  return {
    ...NEUTRALS[scheme],
    primary: chosen(config.primaryColor, DEFAULT_COLOURS.primary),
    secondary: chosen(config.secondaryColor, DEFAULT_COLOURS.secondary),
    success: toneOf('#15803d', scheme),
    error: toneOf('#c92a3a', scheme),
    warning: toneOf('#b45309', scheme),
    info: toneOf('#2563c9', scheme),
  };
}
