import { fill } from '../messages/fill';
import { FALLBACK_TITLE, type Site } from '../settings/site';

export const LEGAL_PAGES = ['terms', 'privacy', 'services'] as const;
export type LegalPageName = (typeof LEGAL_PAGES)[number];

export const LEGAL_PLACEHOLDERS = ['{{school}}', '{{email}}', '{{phone}}'];

export const placeholdersIn = (text: string): string[] => text.match(/\{\{[^{}\n]*\}\}/g) ?? [];

/** A line that names a contact which the school has not given is left out. */
export function withContacts(body: string, { systemName, email, phone }: Site['contact']): string {
  const values = { school: systemName || FALLBACK_TITLE, email, phone };
  return body
    .split(/\r\n?|\n/)
    .filter((line) => placeholdersIn(line).every((one) => fill(one, values)))
    .map((line) => fill(line, values))
    .join('\n');
}
