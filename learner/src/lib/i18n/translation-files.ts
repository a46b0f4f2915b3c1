import type { BackendModule, ResourceKey } from 'i18next';
import { followNewVersion } from '../new-version';

// Addresses, not modules: a browser never retries a failed `import()`, but it does a `fetch`.
const ADDRESSES = import.meta.glob<string>(
  [
    '../../locales/{app,billing,classes,courses,exams,help,home,profile,progress,sidewalk}/*.json',
    '../../../../shared/src/messages/*.json',
  ],
  { query: '?url', import: 'default', eager: true },
);

async function fetchFile(language: string, namespace: string): Promise<ResourceKey> {
  const ending = `/${namespace === 'common' ? 'messages' : namespace}/${language}.json`;
  const address = Object.entries(ADDRESSES).find(([file]) => file.endsWith(ending))?.[1];
  if (!address) throw new Error(`There is no translation file ${ending}.`);
  const response = await fetch(address);
  if (response.status === 404) followNewVersion();
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}

export const translationFiles: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    fetchFile(language, namespace).then(
      (texts) => done(null, texts),
      // `true` asks i18next to try again.
      (error: Error) => done(error, true),
    );
  },
};
