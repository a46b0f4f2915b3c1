export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export const verdict = (met: boolean): string => (met ? 'met' : 'short');

/** The nearest-rank percentile, with `share` from 0 to 1. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;

export const median = (values: number[]): number => percentile(values, 0.5);

/** On stderr, so that stdout holds only results. */
export const progress = (text: string): void => console.error(`${text}...`);

/** As Markdown, ready for the manual. */
export function printTable(heading: string[], rows: string[][]): void {
  const widths = heading.map((name, at) =>
    Math.max(name.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  const lines = [heading, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (row) => `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`,
  );
  console.log(`\n${lines.join('\n')}\n`);
}
