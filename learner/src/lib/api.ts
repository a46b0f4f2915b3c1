import { createClient } from '@hangil/shared/http/client';
import { commonWording, currentLanguage } from './i18n/i18n';
import { expireLogin, login } from './login-store';

export const api = createClient({
  fetch: (url, init) => fetch(url, init),
  token: () => login.get().token,
  language: currentLanguage,
  wording: () => commonWording().requestErrors,
  onUnauthenticated: expireLogin,
});
