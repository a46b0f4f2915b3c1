import {
  FALLBACK_LANGUAGE,
  type Language,
  languageOfTag,
  LANGUAGES,
} from '@hangil/shared/language/languages';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import { STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import { createInstance } from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import { initReactI18next } from 'react-i18next';
import type app from '../../locales/app/en.json';
import en from '../../locales/boot/en.json';
import ko from '../../locales/boot/ko.json';
import vi from '../../locales/boot/vi.json';
import type billing from '../../locales/billing/en.json';
import type classes from '../../locales/classes/en.json';
import type courses from '../../locales/courses/en.json';
import type exams from '../../locales/exams/en.json';
import type help from '../../locales/help/en.json';
import type home from '../../locales/home/en.json';
import type profile from '../../locales/profile/en.json';
import type sidewalk from '../../locales/sidewalk/en.json';
import type progress from '../../locales/progress/en.json';
import { writeText } from '../storage';
import { inSentence } from './in-sentence';
import { translationFiles } from './translation-files';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'app';
    resources: {
      app: typeof app;
      profile: typeof profile;
      billing: typeof billing;
      classes: typeof classes;
      courses: typeof courses;
      exams: typeof exams;
      help: typeof help;
      home: typeof home;
      progress: typeof progress;
      sidewalk: typeof sidewalk;
      boot: typeof en;
      common: CommonMessages;
    };
  }
}

const VISITOR_SOURCES = ['querystring', 'cookie', 'localStorage', 'sessionStorage', 'navigator'];
const NEEDED = ['app', 'common'];

const detector = new LanguageDetector();
export const i18n = createInstance().use(translationFiles).use(detector).use(initReactI18next);

export const currentLanguage = (): Language => languageOfTag(i18n.language) ?? FALLBACK_LANGUAGE;

export const commonWording = (): CommonMessages =>
  i18n.getResourceBundle(currentLanguage(), 'common');

/** Bundled, because the screens that use it show before, or instead of, any translation file. */
export const bootWording = (): typeof en => ({ vi, en, ko })[currentLanguage()];

const isLoaded = (language: Language): boolean =>
  NEEDED.every((namespace) => i18n.hasResourceBundle(language, namespace));

/** Resolves to whether the visitor's browser named a language that we have. */
export async function startTranslations(): Promise<boolean> {
  i18n.on('languageChanged', (language) => (document.documentElement.lang = language));
  const loading = i18n.init({
    initAsync: false,
    supportedLngs: LANGUAGES,
    // Every file is complete, so a second language would be a wasted download.
    fallbackLng: false,
    ns: NEEDED,
    defaultNS: 'app',
    maxParallelReads: 10,
    maxRetries: 5,
    retryTimeout: 350,
    interpolation: { escapeValue: false },
    detection: {
      order: [...VISITOR_SOURCES, 'htmlTag'],
      lookupLocalStorage: STORAGE_KEYS.language,
      // Cached below instead, so that the last resort never passes for the visitor's own choice.
      caches: [],
      convertDetectedLanguage: (tag) => languageOfTag(tag) ?? tag,
    },
  });
  i18n.services.formatter?.add('inSentence', inSentence);
  const named = [detector.detect(VISITOR_SOURCES)].flat().some((tag) => languageOfTag(tag));
  if (named) writeText(STORAGE_KEYS.language, currentLanguage());
  await loading;
  if (!isLoaded(currentLanguage())) throw new Error(bootWording().translationsFailed);
  return named;
}

/** Stays with the present language, and says false, when the new one cannot be fetched. */
export async function chooseLanguage(language: Language): Promise<boolean> {
  if (!isLoaded(language)) await i18n.reloadResources(language, NEEDED);
  if (!isLoaded(language)) return false;
  // The cookie outranks local storage, so it would undo this choice at the next visit.
  document.cookie = 'i18next=; path=/; max-age=0';
  writeText(STORAGE_KEYS.language, language);
  await i18n.changeLanguage(language);
  return true;
}
