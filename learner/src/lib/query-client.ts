import { hasErrorCode, refusedFields, RequestError } from '@hangil/shared/http/request-error';
import { settingsByKey } from '@hangil/shared/settings/site';
import { focusManager, MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { toast } from './toast';

export const SITE_KEY = ['site'];

/** Changes one setting in this browser only, until the settings are next fetched. */
function updateSetting(key: string, value: unknown): void {
  queryClient.setQueryData(SITE_KEY, (payload) => ({ ...settingsByKey(payload), [key]: value }));
}

/** A refused field is marked on its form, so the toast need not give the name that the API has for it. */
function wordingOf(error: Error): string {
  const [first] = Object.values(refusedFields(error));
  return first && hasErrorCode(error, 'validation_failed') ? first : error.message;
}

function report(error: Error, inBackground: boolean): void {
  if (hasErrorCode(error, 'maintenance')) updateSetting('maintenance_mode', true);
  else if (!inBackground || hasErrorCode(error, 'unauthenticated'))
    toast.apiError(wordingOf(error));
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, { state, meta }) =>
      report(error, state.data !== undefined || meta?.quiet === true),
  }),
  mutationCache: new MutationCache({ onError: (error) => report(error, false) }),
  defaultOptions: {
    // Offline, a request fails and offers a retry, where the default would wait without a word.
    queries: {
      networkMode: 'always',
      retry: false,
      refetchOnWindowFocus: false,
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});

// The library watches only the tab's visibility, which a switch between two windows leaves alone.
focusManager.setEventListener((onFocus) => {
  const listener = (): void => onFocus();
  const events = ['focus', 'visibilitychange'];
  for (const event of events) window.addEventListener(event, listener);
  return () => events.forEach((event) => window.removeEventListener(event, listener));
});

export const isMissing = (error: unknown): boolean =>
  error instanceof RequestError && (error.status === 404 || error.code === 'validation_failed');
