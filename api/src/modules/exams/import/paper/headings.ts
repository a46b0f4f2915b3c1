import type { SectionSkill } from '@hangil/shared/exams/constants';
import { probe } from '../styled';

export interface Numbered {
  number: number;
  /** How it is written, with `#` for the number. A list inside a question is often written otherwise. */
  form: string;
  /** It has a word such as "Câu", so it numbers nothing but a question. */
  worded: boolean;
  length: number;
}

const WORDED =
  /^[\s#]*(?:[[(]?(?:câu(?: hỏi| số)?|cau(?: hoi)?|question|q|문제|문항|문)[ .]*(\d{1,3})(?!\d)번?[\])]?|(\d{1,3}) ?번(?: 문제)?(?=[.:)\s]|$))(?: *[.:)/]| +- )?/i;
const BARE =
  /^\s*(?:(\d{1,3})(?: ?[.)/:](?!\d{1,3}(?![\d가-힣]))(?!\d+ ?[가-힣]?\s*[~-])|\t| - )|[[(](\d{1,3})[\])]\.?)/;

export function numberOf(source: string): Numbered | undefined {
  const text = probe(source);
  const worded = WORDED.exec(text);
  const match = worded ?? BARE.exec(text);
  if (!match) return undefined;
  return {
    number: Number(match[1] ?? match[2]),
    form: match[0].replace(/\d+/, '#').replace(/\s/g, ''),
    // "3번 버스" is a bus.
    worded: Boolean(worded) && !match[0].endsWith('번'),
    length: match[0].length,
  };
}

const UNIT = '(?:câu(?: hỏi)?(?: số)?|questions?|문제)';
const SPAN = String.raw`(\d{1,3}) ?번? ?(?:[~-]+|→|đến|tới|to|through|and|và|부터) ?${UNIT}? ?(\d{1,3})(?!\d)`;
const RANGES = [
  String.raw`^[\s※*•#]*[[(【<] ?${UNIT}? ?${SPAN} ?번? ?[\])】>][.:]?`,
  String.raw`^[\s※*•#]*${UNIT} ?${SPAN}[.:]?`,
  String.raw`^[\s※*•#]*${SPAN}(?:번|[.:)]\s)`,
  String.raw`[[(] ?${UNIT}? ?${SPAN} ?번? ?[\])](?=[.:\s]*(?:\(.*\))?$)`,
  String.raw`${UNIT}(?: từ| from)? ?${SPAN}`,
  String.raw`(?:blanks|chỗ trống)(?: từ| from)? ${SPAN}`,
  String.raw`${UNIT} (\d{1,3})(?:, ?\d{1,3})*(?:,| và| and) ?(\d{1,3})`,
  String.raw`^[\s※*•#]*※ ?\[(\d{1,3})\]`,
].map((pattern) => new RegExp(pattern, 'i'));

export interface Range {
  from: number;
  to: number;
  /** How much of the line's start it takes, or 0 when it is inside a sentence. */
  length: number;
}

/** The questions that an instruction is for. */
export function rangeOf(source: string): Range | undefined {
  const text = probe(source);
  const match = RANGES.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) return undefined;
  const [from, to] = [Number(match[1]), Number(match[2] ?? match[1])];
  return from <= to ? { from, to, length: match.index === 0 ? match[0].length : 0 } : undefined;
}

export const isInstruction = (text: string): boolean =>
  /^\s*(※|(hãy )?(đọc|nghe|chọn|điền|nhìn|xem|dựa vào) .{8}|(read|listen to|choose|look at|mark) the )|(고르|답하)(십시오|세요|시오)\.?\s*(\(.*\))?$/i.test(
    text,
  );

const SKILLS =
  '듣기|읽기|쓰기|nghe(?: hiểu)?|đọc(?: hiểu)?|viết|listening|reading|writing|tự luận|trắc nghiệm|ngữ pháp|từ vựng|어휘|문법';
const PART =
  /^[\s#]*(?:[A-D]\. (?=PHẦN))?(?:(?:phần|phan|part|section) (?:thứ )?(?:[IVX]+|\d{1,2}|[A-D])(?=[\s.:)-]|$)|제? ?\d ?(?:부|교시)(?=[\s.:]|$))/i;
const ROMAN = /^[\s#]*(?:[IVX]{1,4}[.)/]\s|[Ⅰ-Ⅹ])/;
const SKILL_ALONE = new RegExp(
  String.raw`^[\s#※[<【(=-]*(?:(?:EPS-)?TOPIK ?[IⅠⅡ]* ?)?(?:(?:[A-D]\. )?phần (?:thi )?|kỹ năng )?(?:${SKILLS})(?: ?(?:영역|시험|section|test))?[\s\]>】):=-]*(?:[([].*[)\]])?\s*$`,
  'i',
);

export const isHeading = (source: string): boolean =>
  [PART, ROMAN, SKILL_ALONE].some((pattern) => pattern.test(probe(source)));

export function skillOf(heading: string): SectionSkill | undefined {
  if (/듣기|nghe|listen/i.test(heading)) return 'listen';
  if (/읽기|đọc|read/i.test(heading)) return 'read';
  return /쓰기|viết|writing|tự luận/i.test(heading) ? 'write' : undefined;
}

/** A ruled line, a page number or "— HẾT —". */
export const isDecoration = (text: string): boolean =>
  /^[\s\-–—_=*.~|:]*(hết|het|the end|end|끝|(trang|page) \d+( ?(\/|of) ?\d+)?)?[\s\-–—_=*.~!]*$/i.test(
    text,
  ) && text.trim() !== '';
