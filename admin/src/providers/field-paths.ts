/** The API names a refused field by its path. A reader gets the form's label for it, or no name. */
export function withFieldLabels(
  message: string,
  paths: string[],
  labels: Partial<Record<string, string>>,
): string {
  return paths.reduce((text, path) => {
    const label = labels[path.split('.')[0] ?? ''];
    return text.replace(` ${path}: `, () => (label ? ` ${label}: ` : ' '));
  }, message);
}
