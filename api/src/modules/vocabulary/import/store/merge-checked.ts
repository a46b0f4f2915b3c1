import {
  classFault,
  hanjaFault,
  readingFault,
  sameHanja,
} from '@hangil/shared/vocabulary/word-rules';
import { excerpt } from '../../../../platform/sheets/remarks';
import type { WordRow } from '../../model';
import type { Finding, NoticeCode } from '../remarks';
import type { Entry, Stated } from '../rows/entry';

interface Merged {
  fields: Required<Pick<Stated, 'conjugationClass' | 'hanja' | 'hanViet'>>;
  findings: Finding<NoticeCode>[];
}

/** What an encoding without hanja leaves of them. */
const LOST = /[?\ufffd]/;

/**
 * The fields whose rules involve others, some of which only the stored word may have. One that
 * breaks its rule is left out with a notice, since the word is worth having without it.
 */
export function mergeChecked(
  entry: Stated & Pick<Entry, 'id'>,
  stored: WordRow | undefined,
): Merged {
  const findings: Finding<NoticeCode>[] = [];
  const note = (code: NoticeCode, text: string): void => {
    findings.push({ code, values: { word: excerpt(entry.word), text: excerpt(text) } });
  };
  const before = { hanja: stored?.hanja ?? '', hanViet: stored?.hanViet ?? '' };

  let { hanja = before.hanja, hanViet } = entry;
  if (hanja !== before.hanja && (hanjaFault(hanja) || LOST.test(hanja))) {
    note('bad_hanja', hanja);
    ({ hanja, hanViet } = before);
  }
  const changed = !sameHanja(hanja, before.hanja);
  // In an export whose hanja were edited, the old reading is still in its cell.
  if (changed && entry.id && hanViet === before.hanViet) hanViet = undefined;
  if (hanViet && readingFault(hanja, hanViet)) {
    note(hanja ? 'bad_reading' : 'reading_without_hanja', hanViet);
    hanViet = undefined;
  }
  if (changed && hanViet === undefined && before.hanViet) note('reading_removed', before.hanViet);
  hanViet ??= changed ? '' : before.hanViet;

  const kept = stored?.conjugationClass ?? null;
  let { conjugationClass = kept } = entry;
  if (conjugationClass && classFault(entry.word, conjugationClass)) {
    note('bad_class', conjugationClass);
    conjugationClass = classFault(entry.word, kept) ? null : kept;
  }
  return { fields: { conjugationClass, hanja, hanViet }, findings };
}
