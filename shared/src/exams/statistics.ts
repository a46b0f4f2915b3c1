/** With fewer learners, a correlation is noise. */
export const FEWEST_TO_CORRELATE = 5;

export const meanOf = (values: readonly number[]): number | null =>
  values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : null;

/**
 * Pearson's correlation between a question's score and the rest of each learner's total. The
 * question is left out of the total, or it would correlate with itself.
 */
export function discriminationOf(rows: readonly { score: number; total: number }[]): number | null {
  if (rows.length < FEWEST_TO_CORRELATE) return null;
  const own = meanOf(rows.map(({ score }) => score)) ?? 0;
  const rest = meanOf(rows.map(({ score, total }) => total - score)) ?? 0;
  let [both, ownSpread, restSpread] = [0, 0, 0];
  for (const { score, total } of rows) {
    const [x, y] = [score - own, total - score - rest];
    [both, ownSpread, restSpread] = [both + x * y, ownSpread + x * x, restSpread + y * y];
  }
  return Math.min(ownSpread, restSpread) < 1e-9 ? null : both / Math.sqrt(ownSpread * restSpread);
}
