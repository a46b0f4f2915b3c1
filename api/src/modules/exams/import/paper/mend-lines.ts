import { type Line, slice, styled } from '../styled';
import { holdsOptions } from './labels';

const RUN_ON = /\s(?=(?:câu|question) \d{1,3}[.:])/gi;

/** Text copied from a PDF may start a question on the line of the last one's options. */
function partRunOn(line: Line): Line[] {
  const cuts = [...line.text.matchAll(RUN_ON)]
    .map(({ index }) => index)
    .filter(
      (index) =>
        holdsOptions(line.text.slice(0, index)) && !/^\s*câu \d+\W+[A-H]\W+câu/i.test(line.text),
    );
  return [0, ...cuts].map((from, at) => ({ ...line, ...slice(line, from, cuts[at]) }));
}

const NUMBER = /^\d{1,3}$/;
const SIGN = /^[A-H①-⑧]$/;
const HEADER = /^(câu|đáp án|번호|정답|question|answer|)$/i;

/** A pasted table of keys may come with each cell on its own line. */
function joinKeyCells(run: Line[]): Line[] {
  const cells = run.map(({ text }) => text.trim());
  const numbers = cells.filter((cell) => NUMBER.test(cell));
  const signs = cells.filter((cell) => SIGN.test(cell));
  const first = run.find(({ text }) => NUMBER.test(text.trim()));
  if (!first || numbers.length < 2 || numbers.length !== signs.length) return run;
  const pairs = numbers.map((number, at) => `${number}.${signs[at]}`);
  return [{ ...first, ...styled(pairs.join(' ')), cells: undefined }];
}

/** Undoes what copying does to a paper's lines. */
export function mendLines(source: Line[]): Line[] {
  const lines: Line[] = [];
  let run: Line[] = [];
  for (const line of source) {
    if ([NUMBER, SIGN, HEADER].some((cell) => cell.test(line.text.trim()))) run.push(line);
    else {
      lines.push(...joinKeyCells(run), ...partRunOn(line));
      run = [];
    }
  }
  return [...lines, ...joinKeyCells(run)];
}
