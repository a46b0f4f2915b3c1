// Imported before the screens, so that these downloads are under way while their code is run.
import { bootWording, startTranslations } from '../lib/i18n/i18n';
import { queryClient } from '../lib/query-client';
import { siteQuery } from '../lib/site';
import { createStore } from '../lib/store';

const PATIENCE_MS = 300;

/** Once the wording has come, whether the visitor's browser named a language; or why it has not. */
export const translations = createStore<boolean | Error | undefined>(undefined);

const wording = startTranslations().then(translations.set, translations.set);
const fresh = queryClient.prefetchQuery(siteQuery);
const settings = queryClient.getQueryData(siteQuery.queryKey) ? undefined : fresh;
// Any sentence of the language names the font's files, which would otherwise wait for the first text.
document.fonts.load('1em "Nunito Variable"', bootWording().loadingSettings).catch(() => undefined);

/** Waits a moment for both: on a slow phone, drawing the waiting screen takes longer than they do. */
export const arrival = (): Promise<unknown> =>
  Promise.race([
    Promise.all([wording, settings]),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
