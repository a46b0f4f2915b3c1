import { searchKey } from '@hangil/shared/language/search-key';
import type { Draft } from '../draft';
import { skillOf } from '../paper/headings';
import type { Notice } from '../remarks';
import { probe, tidy } from '../styled';
import type { Key } from './key-blocks';

const narrowed = (drafts: Draft[], test: (draft: Draft) => boolean): Draft[] =>
  drafts.some(test) ? drafts.filter(test) : drafts;

/** The questions that a key may be for. Several remain only where nothing tells them apart. */
function questionsFor(key: Key, keys: Key[], drafts: Draft[]): Draft[] {
  const { number, heading, follows } = key;
  let found = narrowed(
    drafts.filter((draft) => draft.number === number),
    (draft) => follows.some(({ line, sheet }) => line === draft.line && sheet === draft.sheet),
  );
  if (heading) {
    found = narrowed(found, ({ section }) =>
      `${searchKey(section.name)} `.startsWith(`${searchKey(heading)} `),
    );
    found = narrowed(found, ({ section }) => section.skill === skillOf(heading));
  }
  // Where the numbers start again in each section, so do the table's.
  const alike = keys.filter((other) => other.number === number && other.follows === follows);
  const inTurn =
    alike.length === found.length &&
    new Set(found.map(({ section }) => section)).size === found.length;
  return inTurn ? found.filter((_, at) => alike[at] === key) : found;
}

const WITH_REASON =
  /^(?:chọn )?(\(?[A-H①-⑧]\)?)(?:[.:]\s|\s+-\s|\n|(?<=[①-⑧])\s|\s(?=vì|because|\())(.*)$/is;

export function applyKeys(drafts: Draft[], keys: Key[]): Notice[] {
  return keys.flatMap((key): Notice[] => {
    const { line, sheet, number } = key;
    const [draft, ...others] = questionsFor(key, keys, drafts);
    if (!draft)
      return key.answer ? [{ line, sheet, code: 'key_without_question', values: { number } }] : [];
    if (others.length > 0) {
      for (const one of [draft, ...others]) one.fault ??= 'duplicate_number';
      return [];
    }
    const [, sign, reason = ''] =
      (draft.options.length > 0 && WITH_REASON.exec(probe(key.answer))) || [];
    if (key.answer) draft.answers.push(sign ?? key.answer);
    const reasons = [
      draft.explanation,
      draft.options.includes(reason) ? '' : reason,
      key.explanation ?? '',
    ];
    draft.explanation = tidy(reasons.join('\n'));
    draft.points = key.points ?? draft.points;
    return [];
  });
}
