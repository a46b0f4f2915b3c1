import { decimal } from '../paper/points';
import { type Line, probe } from '../styled';

export interface Pair {
  number: number;
  answer: string;
  points?: number;
}

const SIGN = '[A-Ha-h①-⑧]';
const PAIR = new RegExp(
  String.raw`(?:câu|question|q|문제)? ?(\d{1,3})번?(?:[\s.:)/=>→|-]*(?:(?:đáp án|정답|chọn):? ?)?\(?(${SIGN}(?: ?[,/&+] ?${SIGN})*)(?![\p{L}])|(?: ?[.:)=-]\s*\(?)([1-8])번?(?![\d.:]))\)?(?:[ \t]*\(?(\d+(?:[.,]\d+)?) ?(?:점|điểm|đ)\)?)?`,
  'giu',
);

const UNANSWERED = /\d{1,3} ?[.:)-] ?[?_…]*/g;

/** A line of nothing but pairs: "1.A 2.C", "1A, 2C", "Câu 1: ③". */
export function pairsIn(source: string): Pair[] {
  const text = probe(source);
  if (/[^\s,;.|/-]/.test(text.replace(PAIR, '').replace(UNANSWERED, ''))) return [];
  return [...text.matchAll(PAIR)].map(([, number, sign, digit = '', points]) => ({
    number: Number(number),
    answer: sign ?? digit,
    points: points ? decimal(points) : undefined,
  }));
}

function cellsOf({ cells, text }: Line): string[] {
  const plain = probe(text)
    .replace(/đáp án( đúng)?/gi, '정답')
    .replace(/câu( hỏi| số)? (?=\d)|(?<=câu) (hỏi|số)/gi, '');
  const parts =
    cells ??
    (/[\t|]/.test(plain)
      ? plain.replace(/^\s*\||\|\s*$/g, '').split(/[\t|]/)
      : plain.trim().split(/[\s;]+|,(?!\d)/));
  return parts.map((cell) =>
    probe(cell)
      .replace(/<\/?u>/g, '')
      .trim(),
  );
}

const NUMBER = /^(?:câu|question|문제)? ?(\d{1,3})[번.]?$/i;
const ANSWER = new RegExp(String.raw`^\(?(${SIGN}|[1-8])[.)]?$`);
const AMOUNT = /^\d+([.,]\d+)?(?= ?(점|điểm|đ)?$)/;
const HEADERS = {
  number: /^(câu( hỏi| số)?|cau|stt|số|question|q|no\.?|번호|문항( ?번호)?|문제( ?번호)?):?$/i,
  answer: /^(đáp án( đúng)?|dap an|đ\/?a|chọn|answers?|key|정답|답):?$/i,
  points: /^((số |thang )?điểm|points?|배점|점수):?$/i,
  explanation: /^(giải thích|explanation|해설):?$/i,
};

/** A row of numbers over a row of answers, and perhaps one of points. Gives how many rows it took. */
export function gridAt(rows: Line[]): { pairs: Pair[]; length: number } | undefined {
  const [numbers = [], answers = [], third = []] = rows.map(cellsOf);
  const hasHeader = HEADERS.number.test(numbers[0] ?? '');
  const heads = numbers.slice(hasHeader || numbers[0] === '' ? 1 : 0);
  const below = answers.slice(HEADERS.answer.test(answers[0] ?? '') || numbers[0] === '' ? 1 : 0);
  const counted = heads.filter(Boolean).map((cell) => Number(NUMBER.exec(cell)?.[1]));
  const [first = Number.NaN] = counted;
  const isGrid =
    counted.length >= (hasHeader ? 1 : 2) &&
    counted.every((number, at) => number === first + at) &&
    // Without cells to align them, a missing answer would shift all that follow it.
    below.length === heads.length &&
    below.filter((cell) => ANSWER.test(cell)).length * 2 > below.filter(Boolean).length;
  if (!isGrid) return undefined;
  const points = HEADERS.points.test(third[0] ?? '') ? third.slice(1) : [];
  const pairs = counted.map((number, at) => ({
    number,
    answer: below[at] ?? '',
    points: amountOf(points[at]),
  }));
  return { pairs, length: points.length > 0 ? 3 : 2 };
}

function amountOf(cell = ''): number | undefined {
  const amount = AMOUNT.exec(cell)?.[0];
  return amount ? decimal(amount) : undefined;
}

export type KeyColumn = string | undefined;

/** The columns of a table of keys, such as "Câu | Đáp án | Điểm", which may repeat side by side. */
export function keyColumns(line: Line): KeyColumn[] | undefined {
  const columns = cellsOf(line).map(
    (cell) => Object.entries(HEADERS).find(([, pattern]) => pattern.test(cell))?.[0],
  );
  const isHeader = columns.includes('number') && columns.includes('answer');
  return isHeader && columns.filter(Boolean).length * 2 > columns.length ? columns : undefined;
}

export function pairsUnder(columns: KeyColumn[], line: Line): (Pair & { explanation?: string })[] {
  const cells = cellsOf(line);
  return columns.flatMap((column, start) => {
    const number = NUMBER.exec(cells[start] ?? '')?.[1];
    if (column !== 'number' || !number) return [];
    const cell = (name: KeyColumn): string | undefined => cells[columns.indexOf(name, start)];
    return {
      number: Number(number),
      answer: cell('answer') ?? '',
      points: amountOf(cell('points')),
      explanation: cell('explanation'),
    };
  });
}
