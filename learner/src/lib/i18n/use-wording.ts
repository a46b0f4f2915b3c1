import { type Language, LANGUAGE_DETAILS } from '@hangil/shared/language/languages';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { commonWording, currentLanguage } from './i18n';

export interface Wording {
  t: TFunction;
  common: CommonMessages;
  language: Language;
  formatDate: (instant: string) => string;
  formatMoney: (amount: number) => string;
}

export function useWording(): Wording {
  const { t } = useTranslation();
  const language = currentLanguage();
  return {
    t,
    common: commonWording(),
    language,
    formatMoney: (amount) =>
      amount.toLocaleString(LANGUAGE_DETAILS[language].locale, {
        style: 'currency',
        currency: 'VND',
      }),
    formatDate: (instant) =>
      new Date(instant).toLocaleDateString(LANGUAGE_DETAILS[language].locale, {
        // Vietnamese writes dates in figures.
        dateStyle: language === 'vi' ? undefined : 'long',
      }),
  };
}
