/** By setting: its value, or an object of its fields. Secrets being typed are under `secrets`. */
export type SettingValues = Record<string, unknown>;

export type SentValue = string | number | boolean | Record<string, unknown>;

/** The value of a secret's input that asks for its removal. Empty text keeps the secret. */
export const REMOVED = false;

export const withoutSecrets = (values: SettingValues): SettingValues => ({
  ...values,
  secrets: {},
});

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' ? { ...value } : {};

function secretsOf({ secrets }: SettingValues, key: string): [string, string][] {
  return Object.entries(fieldsOf(fieldsOf(secrets)[key])).flatMap(
    ([field, value]): [string, string][] => {
      if (value === REMOVED) return [[field, '']];
      return typeof value === 'string' && value.trim() ? [[field, value.trim()]] : [];
    },
  );
}

/** An input that was emptied holds null. */
const typed = (value: unknown): string | number | boolean =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : '';

/**
 * Each setting that was changed since it was `shown`: whole, with only the secrets that change.
 * A field that was left alone keeps its `latest` value, which may be a colleague's.
 */
export function changedSettings(
  shown: SettingValues,
  values: SettingValues,
  latest: SettingValues,
): [key: string, value: SentValue][] {
  return Object.entries(shown).flatMap(([key, before]): [string, SentValue][] => {
    if (typeof before !== 'object')
      return typed(values[key]) === typed(before) ? [] : [[key, typed(values[key])]];

    const fields = Object.entries(fieldsOf(values[key])).map(
      ([field, value]) => [field, typed(value)] as const,
    );
    const edits = fields.filter(([field, value]) => value !== typed(fieldsOf(before)[field]));
    const secrets = secretsOf(values, key);
    if (edits.length + secrets.length === 0) return [];
    const whole = Object.fromEntries([
      ...fields,
      ...Object.entries(fieldsOf(latest[key])),
      ...edits,
    ]);
    const filled = Object.entries(whole).filter(([, value]) => value !== '');
    return [[key, Object.fromEntries([...filled, ...secrets])]];
  });
}
