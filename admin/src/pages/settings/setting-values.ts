export type SettingValues = Record<string, Record<string, unknown> | undefined>;

/** The value of a secret's input that asks for its removal. Empty text keeps the secret. */
export const REMOVED = false;

export const withoutSecrets = (values: SettingValues): SettingValues => ({
  ...values,
  secrets: {},
});

function secretsOf({ secrets }: SettingValues, key: string): [string, string][] {
  return Object.entries(secrets?.[key] ?? {}).flatMap(([field, value]): [string, string][] => {
    if (value === REMOVED) return [[field, '']];
    return typeof value === 'string' && value.trim() ? [[field, value.trim()]] : [];
  });
}

/** Each setting that differs from what is stored: whole, with only the secrets that change. */
export function changedSettings(
  stored: SettingValues,
  values: SettingValues,
): [key: string, value: Record<string, unknown>][] {
  return Object.entries(stored).flatMap(([key, before = {}]) => {
    // An input that was emptied holds null.
    const open = Object.keys(before).map((field) => [field, values[key]?.[field] ?? ''] as const);
    const secrets = secretsOf(values, key);
    const changed = secrets.length > 0 || open.some(([field, value]) => value !== before[field]);
    return changed ? [[key, Object.fromEntries([...open, ...secrets])]] : [];
  });
}
