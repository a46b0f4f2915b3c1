type Rgb = readonly number[];

export const isColour = (text: string): boolean => /^#([0-9a-f]{3}|[0-9a-f]{6})$/i.test(text);

function toRgb(colour: string): Rgb {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

const toHex = (rgb: Rgb): string =>
  `#${rgb.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

const HOVER_STEP = 40;

export function hoverColour(colour: string): string {
  return toHex(toRgb(colour).map((channel) => Math.max(0, channel - HOVER_STEP)));
}

/** `share` of the way from one colour to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = toRgb(to);
  return toHex(toRgb(from).map((channel, at) => channel + ((target[at] ?? 0) - channel) * share));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = toRgb(colour)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. Body text needs 4.5. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** Black or white. One of the two reaches 4.5 on any background. */
export function textOn(background: string): string {
  return contrast('#ffffff', background) >= 4.5 ? '#ffffff' : '#000000';
}

/** The colour itself, moved towards black or white only as far as text on `background` needs. */
export function readableOn(background: string, colour: string): string {
  const extreme = textOn(background);
  for (let share = 0; share < 1; share += 0.04) {
    const candidate = mix(colour, extreme, share);
    if (contrast(candidate, background) >= 4.6) return candidate;
  }
  return extreme;
}
