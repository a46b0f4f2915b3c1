/** In fallback order. The same three serve as interface languages and as study languages. */
export const LANGUAGES = ['vi', 'en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

export const FALLBACK_LANGUAGE: Language = 'vi';

export const LANGUAGE_DETAILS: Record<Language, { name: string; label: string; locale: string }> = {
  vi: { name: 'Tiếng Việt', label: 'VN', locale: 'vi-VN' },
  en: { name: 'English', label: 'EN', locale: 'en-US' },
  ko: { name: '한국어', label: 'KO', locale: 'ko-KR' },
};

export type ByLanguage<T = string> = Partial<Record<Language, T>>;

/** Reads a tag such as `ko-KR`. */
export function languageOfTag(tag: string | null | undefined): Language | undefined {
  const primary = tag?.toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language === primary);
}

/** The text in the reader's language, else the first that exists. */
export function pickText(
  texts: ByLanguage | undefined,
  preferred: Language | undefined,
): { language: Language; text: string } | undefined {
  for (const language of preferred ? [preferred, ...LANGUAGES] : LANGUAGES) {
    const text = texts?.[language];
    if (text) return { language, text };
  }
  return undefined;
}
