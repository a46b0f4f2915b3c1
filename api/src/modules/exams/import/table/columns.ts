import type { ExamColumn } from '@hangil/shared/exams/import';
import { searchKey } from '@hangil/shared/language/search-key';
import { isBlank, type SheetRow } from '../../../../platform/sheets/sheet';
import { indexOfSign } from '../paper/labels';
import { probe, visible } from '../styled';

const HEADERS: [ExamColumn, string][] = [
  [
    'number',
    'stt, tt, số, số thứ tự, câu, câu số, số câu, no, number, question number, question no, id, 번호, 문항 번호, 문제 번호',
  ],
  [
    'question',
    'câu hỏi, nội dung, nội dung câu hỏi, đề bài, question, questions, question text, text, prompt, stem, 문제, 질문, 문항, 문제 내용',
  ],
  [
    'answer',
    'đáp án, đáp án đúng, đáp án chính xác, phương án đúng, câu trả lời đúng, đa, đúng, answer, answers, correct, correct answer, correct option, right answer, answer key, key, 정답, 답, 정답 번호',
  ],
  ['points', 'điểm, số điểm, điểm số, points, point, score, mark, marks, 배점, 점수'],
  [
    'explanation',
    'giải thích, lời giải, giải thích đáp án, hướng dẫn giải, explanation, answer explanation, feedback, 해설, 풀이, 설명',
  ],
  ['passage', 'đoạn văn, bài đọc, passage, reading, 지문'],
  ['script', 'lời thoại, bài nghe, nội dung nghe, script, transcript, 대본, 듣기 대본, 스크립트'],
  ['section', 'phần, kỹ năng, section, part, skill, 영역'],
  ['category', 'dạng, dạng câu hỏi, chủ đề, category, topic, 유형'],
];

const keyOf = (text: string): string => searchKey(text).replace(/[^\p{L}\p{N}]/gu, '');
const ROLES = new Map(
  HEADERS.flatMap(([role, words]) => words.split(', ').map((word) => [keyOf(word), role] as const)),
);
const OPTION =
  /^(?:đáp án|dap an|phương án|phuong an|lựa chọn|lua chon|(?:câu )?trả lời|đa|pa|option|opt|choice|answer|보기|선택지|선지|답)?[\s_.-]*\(?([a-h1-8①-⑧])[.)번]?$/i;

const cleaned = (header: string): string =>
  probe(visible(header))
    .replace(/(?<=\S)\s*\([^)]{2,}\)|[*:]/g, '')
    .trim();

/** Which option a column's header names, so that columns may stand in any order. */
export function optionOfHeader(header: string): number | undefined {
  const sign = OPTION.exec(cleaned(header))?.[1];
  return sign ? indexOfSign(sign) : undefined;
}

function roleOf(header: string): ExamColumn {
  if (optionOfHeader(header) !== undefined) return 'option';
  const names = [cleaned(header), ...cleaned(header).split(/[/\n]/)];
  return names.map((name) => ROLES.get(keyOf(name))).find(Boolean) ?? 'ignore';
}

export function headerRoles({ cells }: SheetRow): ExamColumn[] | undefined {
  const roles = cells.map(roleOf);
  const firstOption = roles.indexOf('option');
  const hasOptions = roles.lastIndexOf('option') > firstOption;
  // "Câu" heads the numbers, unless nothing else holds the questions.
  if (
    hasOptions &&
    !roles.includes('question') &&
    firstOption > 0 &&
    roles.indexOf('answer') > firstOption
  )
    roles[firstOption - 1] = 'question';
  return roles.includes('question') && (hasOptions || roles.includes('answer')) ? roles : undefined;
}

/** A paper's table of keys has like headers, but numbers or "Đáp án" where the questions would be. */
export const isQuestion = (cell: string): boolean =>
  !/^(câu )?\d+\W*$/i.test(cell.trim()) && roleOf(cell) !== 'answer';

const isKey = (cell = ''): boolean => /^[A-Ha-h1-8①-⑧]$/.test(cell.trim());

/** With no header, only the usual order is recognised: a number, the question, its options, a key. */
export function usualRoles(rows: SheetRow[]): ExamColumn[] | undefined {
  const most = (test: (cells: string[]) => boolean): boolean =>
    rows.filter(({ cells }) => test(cells)).length * 2 > rows.length;
  const question = most(([first = '']) => /^(câu )?\d+\.?$/i.test(first.trim())) ? 1 : 0;
  const answer = [5, 6, 4, 3]
    .map((width) => question + width)
    .find((at) => most((cells) => isKey(cells[at]) && !isKey(cells[at + 1])));
  if (!answer || most((cells) => isKey(cells[question]) || isBlank(cells[question] ?? '')))
    return undefined;
  return Array.from({ length: answer + 1 }, (_, at) =>
    at < question ? 'number' : at === question ? 'question' : at < answer ? 'option' : 'answer',
  );
}
