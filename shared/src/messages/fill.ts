export type MessageValues = Record<string, string | number>;

/** Puts values into a message's `{{placeholders}}`, in one pass so that values stay text. */
export function fill(message: string, values: MessageValues = {}): string {
  return message.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) =>
    String(values[name] ?? placeholder),
  );
}
