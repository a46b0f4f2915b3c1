// Local storage can be switched off or full. What it will not take is kept for this visit.
const unsaved = new Map<string, string>();

function orElse<Result>(action: () => Result, fallback: () => Result): Result {
  try {
    return action();
  } catch {
    return fallback();
  }
}

/** Whether a reload would lose something. */
export const holdsUnsaved = (): boolean => unsaved.size > 0;

export function readText(key: string): string | null {
  return (
    unsaved.get(key) ??
    orElse(
      () => localStorage.getItem(key),
      () => null,
    )
  );
}

export function writeText(key: string, text: string): void {
  unsaved.delete(key);
  orElse(
    () => localStorage.setItem(key, text),
    () => void unsaved.set(key, text),
  );
}

export function forget(key: string): void {
  unsaved.delete(key);
  orElse(
    () => localStorage.removeItem(key),
    () => undefined,
  );
}

export function keysStartingWith(prefix: string): string[] {
  const keys = new Set([
    ...orElse(
      () => Object.keys(localStorage),
      () => [],
    ),
    ...unsaved.keys(),
  ]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Undefined when nothing readable is stored. */
export function readJson(key: string): unknown {
  return orElse<unknown>(
    () => JSON.parse(readText(key) ?? ''),
    () => undefined,
  );
}

export const writeJson = (key: string, value: unknown): void =>
  writeText(key, JSON.stringify(value));

/** A light check of what this app stored itself, for code that loads before any schema library. */
export function hasTexts(value: unknown, ...fields: string[]): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    fields.every((field) => typeof Reflect.get(value, field) === 'string')
  );
}
