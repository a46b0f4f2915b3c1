import type { TFunction } from 'i18next';
import { type FallbackNs, useTranslation } from 'react-i18next';
import { bootWording, currentLanguage } from './i18n';

/** A feature's own wording, fetched with the feature. It suspends until that has come. */
export function useNamespace<
  Name extends
    | 'billing'
    | 'classes'
    | 'courses'
    | 'exams'
    | 'help'
    | 'home'
    | 'profile'
    | 'progress'
    | 'sidewalk',
>(name: Name): TFunction<FallbackNs<Name>> {
  const { t, i18n } = useTranslation(name);
  if (!i18n.hasResourceBundle(currentLanguage(), name))
    throw new Error(bootWording().translationsFailed);
  return t;
}
