import { fill } from '../messages/fill';
import type { CommonMessages } from '../messages/messages';
import type { Note } from './notes';

/** One line on what is the matter, in the reader's language. */
export function explain({ code, kind, ...values }: Note, wording: CommonMessages['notes']): string {
  const texts: Record<string, string> & { general: string } = wording[code];
  return fill(texts[kind ?? ''] ?? texts.general, values);
}
