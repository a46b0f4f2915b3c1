import { type Language, LANGUAGE_DETAILS } from '@hangil/shared/language/languages';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { commonWording, currentLanguage } from './i18n';

export interface Wording {
  t: TFunction;
  common: CommonMessages;
  language: Language;
  /** For `Intl`. */
  locale: string;
  formatDate: (instant: string) => string;
  formatMoney: (amount: number) => string;
}

export function useWording(): Wording {
  const { t } = useTranslation();
  const language = currentLanguage();
  const { locale } = LANGUAGE_DETAILS[language];
  return {
    t,
    common: commonWording(),
    language,
    locale,
    formatMoney: (amount) =>
      amount.toLocaleString(locale, {
        style: 'currency',
        currency: 'VND',
      }),
    formatDate: (instant) =>
      new Date(instant).toLocaleDateString(locale, {
        // Vietnamese writes dates in figures.
        dateStyle: language === 'vi' ? undefined : 'long',
      }),
  };
}
