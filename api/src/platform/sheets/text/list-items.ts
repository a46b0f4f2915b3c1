import { withoutMarkup } from '../plain-text';
import type { SheetRow } from '../sheet';
import { shareOf } from '../tally';

const NUMBER = String.raw`\(?\d{1,5}(?:[.)/](?!\d)|\t|\s+[-–]\s)|[a-z]\)\s|[A-Za-z][.)] (?=[가-힣])|[①-⑳]|\d\ufe0f?\u20e3`;
const SIGN = String.raw`[•●○■□◆◇▪◦·‣✓➢►☐\uf0b7]|\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?(?=\s*[\p{L}-]\S*\s*\S)|[-*+–]\s`;
const BULLET = new RegExp(String.raw`^\s*(?:${NUMBER}|${SIGN})\s*`, 'u');
const BARE_NUMBER = /^\s*(\d{1,5})[ -](?=(\p{L}+))/u;
const MAX_TITLE_LINES = 4;

export interface ListItem {
  line: number;
  /** Without its number or bullet. */
  text: string;
  bulleted: boolean;
  /** It stands above the first of the numbered items, as a title does. */
  leads: boolean;
}

export const withoutBullet = (text: string): string => text.replace(BULLET, '').trim();

/** In "1 학교, 2 사과" the numbers count the lines, whereas in "1 시, 2 시" they are part of the words. */
function countsLines(texts: string[]): boolean {
  const found = texts.map((text) => BARE_NUMBER.exec(text)).filter((match) => match !== null);
  const rises = shareOf(
    found.slice(1),
    ([, number], at) => Number(number) === Number(found[at]?.[1]) + 1,
  );
  const words = new Set(found.map(([, , word]) => word));
  return found.length > texts.length / 2 && rises > 0.6 && words.size > found.length / 2;
}

/** Markup goes before a line is cut, since `**학교:** trường` has the separator inside it. */
export function listItems(lines: SheetRow[]): ListItem[] {
  const plain = lines.map(({ cells: [text = ''] }) => withoutMarkup(text));
  const texts = countsLines(plain) ? plain.map((text) => text.replace(BARE_NUMBER, '$1. ')) : plain;
  const first = texts.findIndex((text) => BULLET.test(text));
  const isSetApart = first === 1 || lines[first]?.line !== (lines[first - 1]?.line ?? 0) + 1;
  const hasTitle = /^\s*1[.)]/.test(texts[first] ?? '') && isSetApart && first <= MAX_TITLE_LINES;
  return texts.map((text, at) => ({
    line: lines[at]?.line ?? 0,
    text: withoutBullet(text),
    bulleted: BULLET.test(text),
    leads: hasTitle && at < first,
  }));
}
