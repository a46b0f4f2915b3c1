import { join, probe, slice, type Styled } from '../styled';

const AMOUNT = String.raw`(\d{1,3}(?:[.,]\d{1,3})?) ?(?:점|điểm|diem|đ|points?|pts?|marks?)`;
const OWN = new RegExp(String.raw`[([] ?(?:배점:? ?)?${AMOUNT}\.? ?[)\]]`, 'i');
const EACH = new RegExp(
  String.raw`(?:각|문항당|mỗi (?:câu|ý)[^\d\n]{0,25}|each[^\d\n]{0,25}) ?${AMOUNT}|${AMOUNT} ?(?:each|씩|mỗi câu|\/ ?(?:1 )?câu|per question)`,
  'i',
);

export const decimal = (text: string): number => Number(text.replace(',', '.'));

/** What each question under a heading or an instruction is worth. */
export function pointsEach(text: string): number | undefined {
  const [, before, after] = EACH.exec(probe(text)) ?? [];
  const amount = before ?? after;
  return amount ? decimal(amount) : undefined;
}

/** Takes "(2점)" or "(0,25 điểm)" out of a question. */
export function takePoints(source: Styled): { rest: Styled; points?: number } {
  const match = OWN.exec(probe(source.text));
  if (!match?.[1]) return { rest: source };
  const before = slice(source, 0, match.index);
  const after = slice(source, match.index + match[0].length);
  const stop = before.text.trim() ? 0 : (/^\s*[.:]/.exec(after.text)?.[0].length ?? 0);
  return { rest: join([before, slice(after, stop)]), points: decimal(match[1]) };
}
