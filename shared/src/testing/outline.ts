/** Each message's dotted key with its placeholders, which every language must share. */
export function outline(messages: object, prefix = ''): Record<string, string[] | 'empty'> {
  return Object.fromEntries(
    Object.entries(messages).flatMap(([key, value]) =>
      typeof value === 'string'
        ? [
            [
              prefix + key,
              value.trim() ? [...(value.match(/\{\{\w+\}\}/g) ?? [])].toSorted() : 'empty',
            ],
          ]
        : Object.entries(outline(value, `${prefix}${key}.`)),
    ),
  );
}
