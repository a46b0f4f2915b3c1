/** A table with one case a line, and `|` between its columns. */
export const casesOf = (table: string) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
