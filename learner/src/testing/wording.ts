import common from '@hangil/shared/messages/en.json';
import { i18n } from '../lib/i18n/i18n';
import app from '../locales/app/en.json';

/** The real English wording, without fetching it. */
export const loadEnglish = () =>
  i18n.init({
    lng: 'en',
    defaultNS: 'app',
    ns: ['app', 'common'],
    resources: { en: { app, common } },
    interpolation: { escapeValue: false },
  });
