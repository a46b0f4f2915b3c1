import { FALLBACK_LANGUAGE, type Language, languageOfTag } from '@hangil/shared/language/languages';
import { STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let language: Language = FALLBACK_LANGUAGE;

export const currentLanguage = (): Language => language;

export function chooseLanguage(chosen: Language): void {
  language = chosen;
  localStorage.setItem(STORAGE_KEYS.language, chosen);
  document.documentElement.lang = chosen;
  for (const listener of listeners) listener();
}

/** Takes `?lng=`, else the learner app's choice, else the browser's. */
export function restoreLanguage(): void {
  const address = new URL(location.href);
  const asked = languageOfTag(address.searchParams.get('lng'));
  const stored = languageOfTag(localStorage.getItem(STORAGE_KEYS.language));
  const browser = navigator.languages.map(languageOfTag).find(Boolean);
  chooseLanguage(asked ?? stored ?? browser ?? FALLBACK_LANGUAGE);
  if (!asked) return;
  // Left in the address, it would undo a later choice at the next reload.
  address.searchParams.delete('lng');
  history.replaceState(history.state, '', address);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useLanguage = (): Language => useSyncExternalStore(subscribe, currentLanguage);
