import { type Language, LANGUAGE_DETAILS } from '@hangil/shared/language/languages';
import { timeText } from '@hangil/shared/language/time-text';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { MessageValues } from '@hangil/shared/messages/fill';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import stock from 'ra-language-english';
import { use, useMemo } from 'react';
import { type I18nProvider, useTranslate } from 'react-admin';
import en from '../locales/en.json';
import ko from '../locales/ko.json';
import vi from '../locales/vi.json';
import { useLanguage } from './language';
import { ZoneContext } from './zone';

export type Messages = typeof en;

type Leaves<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Leaves<Tree[Key]>}`;
}[keyof Tree & string];

export type MessageKey = Leaves<Messages>;

/** A set of stored values with their labels, such as the levels. */
export type ChoiceSet = Exclude<
  {
    [Name in keyof CommonMessages]: CommonMessages[Name] extends Record<string, string>
      ? Name
      : never;
  }[keyof CommonMessages],
  'validation' | 'requestErrors'
>;

const MESSAGES: Record<Language, Messages> = { vi, en, ko };

export const fieldLabels = (language: Language): Messages['fields'] => MESSAGES[language].fields;

export function i18nProviderFor(language: Language): I18nProvider {
  const ours = MESSAGES[language];
  // The provider wants wording for every stock screen. Ours covers the keys that the console reaches.
  const ra = {
    ...stock.ra,
    page: { ...stock.ra.page, ...ours.ra.page },
    message: { ...stock.ra.message, ...ours.ra.message },
  };
  return polyglotI18nProvider(() => ({ ...ours, ra }), language);
}

export interface Wording {
  /** Only keys are looked up, so people's own text goes in `values`. `count` picks the plural. */
  t: (key: MessageKey, values?: MessageValues) => string;
  common: CommonMessages;
  /** For `Intl`. */
  locale: string;
  formatNumber: (value: number) => string;
  formatMoney: (amount: number) => string;
  /** The school's, in which the two below show an instant. */
  timeZone: string;
  formatDate: (instant: string) => string;
  formatDateTime: (instant: string) => string;
  /** A day of the calendar, such as a birthday, which is the same in every zone. */
  formatDay: (day: string) => string;
}

export function useWording(): Wording {
  const language = useLanguage();
  const translate = useTranslate();
  const timeZone = use(ZoneContext);
  return useMemo(() => {
    const { locale } = LANGUAGE_DETAILS[language];
    const formatNumber = (value: number): string => value.toLocaleString(locale);
    return {
      t: (key, { count, ...values } = {}) =>
        translate(
          key,
          typeof count === 'number'
            ? { ...values, smart_count: count, count: formatNumber(count) }
            : values,
        ),
      common: commonMessages[language],
      locale,
      formatNumber,
      formatMoney: (amount) =>
        amount.toLocaleString(locale, { style: 'currency', currency: 'VND' }),
      timeZone,
      formatDate: (instant) =>
        new Date(instant).toLocaleDateString(locale, { timeZone, dateStyle: 'medium' }),
      formatDateTime: (instant) =>
        timeText(instant, locale, {
          timeZone,
          dateStyle: 'medium',
          timeStyle: 'short',
        }),
      formatDay: (day) =>
        new Date(day).toLocaleDateString(locale, { timeZone: 'UTC', dateStyle: 'medium' }),
    };
  }, [language, translate, timeZone]);
}
