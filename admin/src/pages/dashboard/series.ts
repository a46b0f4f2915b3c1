import type { Days, Step } from '@hangil/shared/dashboard/range';
import { useTheme } from '@mui/material';

/** For light and for dark. They are not the school's colours, which could be any of these. */
const HUES = {
  teal: ['#0f766e', '#2dd4bf'],
  blue: ['#2563eb', '#7db1ff'],
  pink: ['#be185d', '#f9a8d4'],
  violet: ['#8b5cf6', '#a78bfa'],
  amber: ['#d97706', '#fbbf24'],
  grey: ['#8793a3', '#6b7789'],
} as const;
export type Hue = keyof typeof HUES;

export function useHues(): (hue: Hue) => string {
  const { mode } = useTheme().palette;
  return (hue) => HUES[hue][mode === 'dark' ? 1 : 0];
}

export interface Plotted {
  parts: Days[];
  step: Step;
  /** They are stacked, and each has a value for each part. */
  series: { label: string; hue: Hue; values: number[] }[];
  format: (value: number) => string;
}
