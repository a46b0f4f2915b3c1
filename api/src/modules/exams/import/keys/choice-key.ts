import { withoutUnderline } from '@hangil/shared/exams/underline';
import { indexOfSign } from '../paper/labels';
import { probe } from '../styled';

const SIGN = String.raw`\(?([A-Ha-h1-8①-⑧Ⓐ-Ⓗⓐ-ⓗ가나다라마])\)?`;
const NAMED = new RegExp(
  String.raw`^(?:đáp án|option|chọn|보기)? ?${SIGN}(?:\.0|번)?(?:입니다)?\.?$`,
  'i',
);
const SEVERAL = new RegExp(String.raw`^${SIGN}(?: ?(?:[,;/&+]|và|and|hoặc|or)? ?${SIGN})+\.?$`);
const WITH_TEXT = /^\(?([A-Ha-h](?=[.):]| [-(])|[①-⑧])[.):]?\s*-?\s*(.+)$/s;

const comparable = (text: string): string =>
  probe(withoutUnderline(text))
    .toLowerCase()
    .replace(/[\s.]+$/, '')
    .trim();

/** Every option that a written answer could mean: by its label, its number or its text. */
export function optionsNamed(source: string, options: string[]): number[] {
  const answer = probe(withoutUnderline(source)).trim();
  const saying = (text: string): number[] =>
    options.flatMap((option, at) => (comparable(option) === comparable(text) ? at : []));
  const byText = saying(answer);
  const sign = NAMED.exec(answer)?.[1];
  if (sign) {
    const index = indexOfSign(sign);
    // "A" is the first option even if another reads "a", and "가" is the particle. "2" could be either.
    if (/[A-H①-⑧]/.test(sign) && index < options.length) return [index];
    if (byText.length > 0 && (/[가-힣]/.test(sign) || index >= options.length)) return byText;
    return [index, ...byText];
  }
  if (byText.length > 0) return byText;
  if (SEVERAL.test(answer) && !/[가-힣]/.test(answer))
    return (answer.replace(/và|and|hoặc|or/g, '').match(/[A-H1-8①-⑧]/gi) ?? []).map(indexOfSign);
  const [, label, rest = ''] = WITH_TEXT.exec(answer) ?? [];
  return label ? [indexOfSign(label), ...saying(rest.replace(/^\((.*)\)$/, '$1'))] : [];
}
