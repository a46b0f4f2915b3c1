import { FALLBACK_LANGUAGE, type Language, languageOfTag } from '../language/languages';
import { isObject, parseIfJson } from '../validation/json';

export const FALLBACK_TITLE = 'Learn English';
export const DEFAULT_FAVICON = '/favicon.svg';

/** The public settings as the front ends use them. */
export interface Site {
  contact: { systemName: string; phone: string; email: string };
  systemConfig: { favicon: string; primaryColor: string; secondaryColor: string };
  defaultLanguage: Language;
  maintenance: boolean;
  version: string;
  /** Every setting, parsed as JSON where possible. */
  values: Record<string, unknown>;
}

/** Takes a list of records or a keyed object, either of them perhaps wrapped in `data`. */
export function settingsByKey(payload: unknown): Record<string, unknown> {
  const inner = isObject(payload) && isObject(payload.data) ? payload.data : payload;
  if (!Array.isArray(inner)) return isObject(inner) ? inner : {};
  return Object.fromEntries(
    inner
      .filter(isObject)
      .flatMap(({ key, value }) => (typeof key === 'string' ? [[key, value]] : [])),
  );
}

function fieldOf(value: unknown, field: string): unknown {
  return isObject(value) ? value[field] : undefined;
}

const firstText = (...candidates: unknown[]): string =>
  candidates.find((one): one is string => typeof one === 'string' && one !== '') ?? '';

export function readSite(payload: unknown): Site {
  const raw = settingsByKey(payload);
  const values = Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [
      key,
      typeof value === 'string' ? parseIfJson(value) : value,
    ]),
  );
  const { contact_info: contact, system_config: config } = values;
  return {
    // The raw text, since a phone number or a name of digits would parse as a number.
    contact: {
      systemName: firstText(fieldOf(contact, 'systemName'), raw.app_name),
      phone: firstText(fieldOf(contact, 'phone'), raw.contact_phone),
      email: firstText(fieldOf(contact, 'email'), raw.contact_email),
    },
    systemConfig: {
      favicon: firstText(fieldOf(config, 'favicon')),
      primaryColor: firstText(fieldOf(config, 'primaryColor')),
      secondaryColor: firstText(fieldOf(config, 'secondaryColor')),
    },
    defaultLanguage: languageOfTag(firstText(raw.default_language)) ?? FALLBACK_LANGUAGE,
    maintenance: values.maintenance_mode === true,
    version: firstText(raw.app_version),
    values,
  };
}

export interface Brand {
  name: string;
  icon: string;
}

export const brandOf = ({ contact, systemConfig }: Site): Brand => ({
  name: contact.systemName || FALLBACK_TITLE,
  icon: systemConfig.favicon || DEFAULT_FAVICON,
});

const SPELLINGS = ['YouTube', 'TikTok', 'KakaoTalk', 'LinkedIn', 'WhatsApp'];

/** What people call a key of `social_links`. */
export function networkName(key: string): string {
  const words = key.replaceAll('_', ' ');
  return (
    SPELLINGS.find((name) => name.toLowerCase() === key.toLowerCase()) ??
    words.charAt(0).toUpperCase() + words.slice(1)
  );
}
