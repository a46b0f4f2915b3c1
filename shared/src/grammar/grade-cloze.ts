import { normalise, unspaced } from '../grading/keys';
import { type Grade, gradeOf, RIGHT, WRONG } from '../grading/notes';
import { gradeTyped } from '../grading/typed-answer';
import { stemsOfWord } from '../korean/known-stems';

import type { Language } from '../language/languages';
import type { Worked } from './examples';
import { usesOf } from './find-pattern';
import type { Point } from './schemas';

/** The same verbs in other forms: 가고 싶습니다 for 가고 싶어요. */
function hasSameVerbs(wanted: string, given: string): boolean {
  const [left = [], right = []] = [wanted, given].map((text) => normalise(text).split(' '));
  return (
    left.length === right.length &&
    left.every((word, at) => {
      const other = right[at] ?? '';
      return (
        word === other ||
        [word, other].every((one) => /^(거예요|겁니다|것입니다|거야)$/.test(one)) ||
        stemsOfWord(word).some((stem) => stemsOfWord(other).includes(stem))
      );
    })
  );
}

export function gradeCloze(
  point: Point,
  { sentence, blank, answers }: Worked,
  given: string,
  language: Language,
): Grade | undefined {
  if (!blank) return undefined;
  const [before, after] = [sentence.slice(0, blank.start), sentence.slice(blank.end)];
  // A blank may be part of a word, and the notes on particles and stems need the whole of it.
  const [head, tail] = [before.match(/\p{L}*$/u)?.[0] ?? '', after.match(/^\p{L}*/u)?.[0] ?? ''];
  const fill = given.normalize('NFC').trim();
  const against = (key: string, typed: string): Grade =>
    gradeTyped({ key, language, partOfSpeech: 'phrase' }, 'word', typed);

  const grades = answers.flatMap((answer) => {
    const whole = head + answer + tail;
    return [against(whole, head + fill + tail), against(answer, fill), against(whole, fill)];
  });
  const isRetyped = answers.some(
    (answer) => unspaced(normalise(before + answer + after)) === unspaced(normalise(fill)),
  );
  if (isRetyped || grades.includes(RIGHT)) return RIGHT;
  const respaced = grades.find(({ verdict }) => verdict === 'correct');
  if (respaced) return respaced;

  const filled = before + fill + after;
  const use = usesOf(point, filled, language).find(({ spans }) =>
    spans.some(({ start, end }) => start < blank.start + fill.length && end > blank.start),
  );
  if (use?.fault) return gradeOf(use.fault);
  if (use?.isSure && language === 'ko') {
    // 한테 for 에게, where the title lists both.
    const isOtherParticle = head !== '' && use.spans[0]?.start === blank.start;
    const isOtherForm = answers.some((answer) =>
      hasSameVerbs(head + answer + tail, head + fill + tail),
    );
    if (isOtherForm || isOtherParticle) return gradeOf({ code: 'cannot-tell', kind: 'ending' });
  }
  // No blank asks for a dictionary form, though one may end in 다.
  return grades.find(({ notes: [note] }) => note && note.code !== 'dictionary-form') ?? WRONG;
}
