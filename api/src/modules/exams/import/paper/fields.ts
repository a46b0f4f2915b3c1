import { probe, slice, type Styled } from '../styled';
import { holdsOptions, leadingLabel } from './labels';

const NAMES = {
  modelAnswer:
    'bài (?:viết |văn )?mẫu|đáp án (?:mẫu|gợi ý|tham khảo)|모범 ?답안?|예시 ?답안?|(?:model|sample) answer',
  answer: '(?:đáp án|dap an)(?: đúng| dung)?|đ/?a|정답|답|(?:correct |right )?answer|ans|key',
  explanation:
    'giải thích|giai thich|lời giải(?: chi tiết)?|hướng dẫn giải|해설|풀이|explanation|feedback|solution',
  script:
    '(?:audio |tape ?|tran)?script|lời thoại|(?:nội dung|bài|kịch bản) nghe|(?:듣기 ?)?(?:대본|스크립트)|듣기 ?지문',
  points: 'điểm|배점|points?',
};
export type Field = keyof typeof NAMES;
const FIELDS: Field[] = ['modelAnswer', 'answer', 'explanation', 'script', 'points'];

const LEAD = String.raw`^[\s•*#>=→⇒➔▶☞✅👉-]*`;
const PATTERNS = FIELDS.map((field) => {
  const name = `(?:${NAMES[field]})`;
  return {
    field,
    pattern: new RegExp(
      String.raw`${LEAD}(?:[[(<【]${name}[\])>】]:?|${name}\s*(?:[:=]|$))\s*`,
      'iu',
    ),
  };
});
const SIGN = String.raw`\(?[A-Ha-h1-8①-⑧]\)?번?`;
const SPOKEN_ANSWER = new RegExp(
  String.raw`${LEAD}(?:${NAMES.answer}|chọn(?: đáp án)?)(?: là| is|은)?[\s.:-]+(?=${SIGN}(?:입니다)?\.?\s*$)`,
  'iu',
);
const TRAILING_ANSWER = new RegExp(
  String.raw`(?<=\S)\s+(?:=>|→)? ?[([]?(?:đáp án(?: đúng)?|정답|answer) ?: ?(${SIGN})[\].]?\s*$`,
  'iu',
);

/** The field that a line opens, such as "Đáp án:", and where its value starts. */
export function fieldOf(source: string): { field: Field; start: number } | undefined {
  const text = probe(source);
  for (const { field, pattern } of [
    ...PATTERNS,
    { field: 'answer' as const, pattern: SPOKEN_ANSWER },
  ]) {
    const start = pattern.exec(text)?.[0].length;
    if (start === undefined) continue;
    // "답: ______" is where the candidate writes.
    return /^[_.…( )]{3,}$/.test(text.slice(start)) ? undefined : { field, start };
  }
  return undefined;
}

const TRAILING_EXPLANATION = new RegExp(String.raw`\s(?=(?:${NAMES.explanation}) ?:)`, 'iu');

export type Fields = Record<Field | 'body', Styled[]>;

/** Sorts the lines of a question or a passage into what is shown and what goes with it. */
export function splitFields(lines: Styled[]): Fields {
  const fields: Fields = {
    body: [],
    modelAnswer: [],
    answer: [],
    explanation: [],
    script: [],
    points: [],
  };
  let open: keyof Fields = 'body';
  const parted = lines.flatMap((line) => {
    const at = fieldOf(line.text)?.field === 'answer' ? line.text.search(TRAILING_EXPLANATION) : -1;
    return at < 0 ? line : [slice(line, 0, at), slice(line, at)];
  });
  for (const line of parted) {
    const opened = fieldOf(line.text);
    const hasOptions = fields.body.some(({ text }) => holdsOptions(text));
    if (opened) open = opened.field;
    else if (!hasOptions && leadingLabel(line.text)?.index === 0 && open !== 'answer')
      open = 'body';
    const value = slice(line, opened?.start ?? 0);
    const trailing = open === 'body' ? TRAILING_ANSWER.exec(probe(value.text)) : null;
    if (trailing?.[1]) {
      const at = trailing.index + trailing[0].lastIndexOf(trailing[1]);
      fields.answer.push(slice(value, at, at + trailing[1].length));
    }
    if (open === 'body' || value.text.trim()) fields[open].push(slice(value, 0, trailing?.index));
    const isOneLine =
      open === 'points' ||
      (open === 'answer' && hasOptions) ||
      (open === 'answer' && value.text.trim().length < 3);
    if (isOneLine && value.text.trim()) {
      open = 'body';
      // What follows an answer is no part of the last option.
      fields.body.push(slice(line, 0, 0));
    }
  }
  return fields;
}
