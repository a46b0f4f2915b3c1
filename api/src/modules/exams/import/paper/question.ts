import { excerpt } from '../../../../platform/sheets/remarks';
import type { Draft } from '../draft';
import type { Notice } from '../remarks';
import {
  join,
  type Line,
  PICTURES,
  slice,
  splitLines,
  type Styled,
  tidy,
  written,
} from '../styled';
import { splitFields } from './fields';
import { readMarks, unstarred } from './marks';
import { findOptions } from './options';
import { decimal, takePoints } from './points';

const SPEAKER = /^\s*(남자?|여자?|nam|nữ|man|woman) ?\d? ?[:：]/i;

/** What is to be heard: a marked script, and in a listening section what a man or a woman says. */
export function partSpoken(
  shown: Styled,
  script: Styled[],
  isListening: boolean,
): { text: string; script: string } {
  const lines = splitLines(shown);
  const isSpoken = ({ text }: Styled): boolean =>
    isListening && script.length === 0 && SPEAKER.test(text);
  return {
    text: written(
      join(
        lines.filter((line) => !isSpoken(line)),
        '\n',
      ),
    ),
    script: tidy(join([...script, ...lines.filter(isSpoken)], '\n').text),
  };
}

/** The last option ends with its line, unless that is empty or its sentence plainly runs on. */
function endOfLast(text: string, from: number): number {
  const own = /^\s*.*(?:(?<![.?!])\n *\p{Ll}.*)*/u.exec(text.slice(from));
  return from + (own?.[0].length ?? 0);
}

/** Fills a draft from its lines, the first without its number. Returns what belongs to no part. */
export function readQuestion(draft: Draft, lines: Line[]): Notice[] {
  const fields = splitFields(lines);
  const { rest: body, points } = takePoints(join(fields.body, '\n'));
  const { labels = [], broken = false } = findOptions(body.text) ?? {};
  const end = endOfLast(body.text, labels.at(-1)?.end ?? body.text.length);
  const options = labels
    .map(({ index, sign, starred, end: from }, at) => ({
      index,
      starred,
      labelStyle: body.styles[sign] ?? 0,
      body: slice(body, from, labels[at + 1]?.start ?? end),
    }))
    .sort((a, b) => a.index - b.index)
    .map(unstarred);
  const [stated] = fields.points.map(({ text }) => decimal(/[\d.,]+/.exec(text)?.[0] ?? 'none'));
  const answers = fields.answer.map(({ text }) => tidy(text));

  Object.assign(draft, {
    ...partSpoken(
      slice(body, 0, labels[0]?.start),
      fields.script,
      draft.section.skill === 'listen',
    ),
    ...readMarks(options),
    answers: labels.length > 0 || answers.length < 2 ? answers : [answers.join('\n')],
    explanation: written(join(fields.explanation, '\n')),
    modelAnswer: written(join(fields.modelAnswer, '\n')),
    points: points ?? stated ?? draft.points,
    fault: broken ? 'broken_options' : undefined,
  } satisfies Partial<Draft>);

  const stray = splitLines(slice(body, end)).find(({ text }) => text.trim());
  const { line, sheet } = lines.findLast(({ text }) => stray && text.includes(stray.text)) ?? draft;
  const text = excerpt(body.text.slice(end).replace(PICTURES, '▣').trim());
  return stray ? [{ line, sheet, code: 'stray_text', values: { text } }] : [];
}
