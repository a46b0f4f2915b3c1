import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { useLocation } from 'react-router';
import { nextPath } from '../../lib/next-path';
import { readText, writeText } from '../../lib/storage';

const KEY = 'afterPaying';

/** What the link that led here asked for: languages, and the page to go back to. */
export function useWish(): { languages: Language[]; next: string } {
  const { search } = useLocation();
  const named = new URLSearchParams(search).getAll('language');
  return {
    languages: LANGUAGES.filter((language) => named.includes(language)),
    next: nextPath(search, location.origin),
  };
}

/** Stored, since a provider's page and a banking app both lose the address. */
export function rememberWayBack(orderId: string, next: string): void {
  if (next !== '/') writeText(KEY, new URLSearchParams({ orderId, next }).toString());
}

export function wayBackFrom(orderId: string): string {
  const stored = readText(KEY) ?? '';
  const isItsOwn = new URLSearchParams(stored).get('orderId') === orderId;
  return isItsOwn ? nextPath(stored, location.origin) : '/';
}
