import { type Draft, type DraftPassage, type DraftSection, newDraft, type Reading } from '../draft';
import { applyKeys } from '../keys/apply-keys';
import { takeKeys } from '../keys/key-blocks';
import type { Notice } from '../remarks';
import { join, type Line, slice, tidy, written } from '../styled';
import { type Chunk, cutIntoChunks } from './boundaries';
import { splitFields } from './fields';
import { isDecoration, isInstruction, type Range, rangeOf, skillOf } from './headings';
import { mendLines } from './mend-lines';
import { pointsEach, takePoints } from './points';
import { partSpoken, readQuestion } from './question';
import { excerpt } from '../../../../platform/sheets/remarks';

/** What a heading or an instruction gives to the questions under it. */
interface Shared {
  passage?: DraftPassage;
  range?: Range;
  points?: number;
}

function readShared({ boundary, lines: [first, ...rest] }: Chunk, section: DraftSection): Shared {
  const range = rangeOf(first.text);
  const isSection = boundary?.kind === 'section';
  const wording = first.text.replace(/^[^.:]*[.:]/, '');
  const hasInstruction = !isSection || isInstruction(wording) || first.text.length > 60;
  const heading = hasInstruction ? written(slice(first, range?.length ?? 0)) : '';
  const { body, script } = splitFields(rest);
  const filled = body.filter(({ text }) => text.trim());
  const [next] = filled;
  const own = !heading && next && isInstruction(next.text) ? filled.splice(0, 1) : [];
  const instruction = (heading || written(join(own))).replace(/^※\s*/, '');
  const parts = {
    instruction,
    ...partSpoken(join(filled, '\n'), script, section.skill === 'listen'),
  };
  const isSingle = range && range.from === range.to;
  return {
    range: isSection && !hasInstruction ? undefined : range,
    points:
      pointsEach(`${first.text}\n${next?.text ?? ''}`) ??
      (isSingle ? takePoints(first).points : undefined),
    passage: Object.values(parts).some(Boolean)
      ? { line: first.line, sheet: first.sheet, ...parts }
      : undefined,
  };
}

const covers = ({ range }: Shared, number: number | undefined): boolean =>
  !range || number === undefined || (number >= range.from && number <= range.to);

const nameOf = (heading: string): string =>
  tidy(heading.replace(/\(.*\)|[#※=[\]<>【】]/g, ' ')).replace(/^[\s-]+|[\s:.-]+$/g, '');

/** Reads a paper as it is printed: headings, instructions, passages, questions and keys. Aiken is one. */
export function readPaper(source: Line[]): Reading {
  const {
    lines,
    keys,
    notices: keyNotices,
  } = takeKeys(mendLines(source).filter(({ text }) => !isDecoration(text)));
  const drafts: Draft[] = [];
  const notices: Notice[] = [...keyNotices];
  const preamble: string[] = [];
  let section: DraftSection = { line: 1, name: '', skill: 'read' };
  let [shared, sectionPoints]: [Shared, number | undefined] = [{}, undefined];
  const passages: DraftPassage[] = [];

  for (const chunk of cutIntoChunks(lines)) {
    const {
      boundary,
      lines: [first, ...rest],
    } = chunk;
    const place = { line: first.line, sheet: first.sheet };
    if (!boundary) {
      preamble.push(...chunk.lines.map(({ text }) => tidy(text)).filter(Boolean));
      sectionPoints = pointsEach(preamble.join('\n'));
    } else if (boundary.kind === 'question') {
      const { number, length = 0 } = boundary.numbered ?? {};
      const previous = drafts.at(-1);
      // Numbers that start again under a new instruction are a new part, though it has no heading.
      if (number === 1 && previous?.section === section && previous.passage !== shared.passage)
        section = { ...section, ...place, name: '' };
      const { passage, points = sectionPoints }: Shared = covers(shared, number) ? shared : {};
      const draft = { ...newDraft(place, section), number, passage, points };
      notices.push(...readQuestion(draft, [{ ...first, ...slice(first, length) }, ...rest]));
      drafts.push(draft);
    } else {
      if (boundary.kind === 'section') {
        // "I. …" right under "Phần nghe" is a part of it.
        const inherited = drafts.at(-1)?.section === section ? 'read' : section.skill;
        section = { ...place, name: nameOf(first.text), skill: skillOf(first.text) ?? inherited };
      }
      shared = readShared(chunk, section);
      if (boundary.kind === 'section') sectionPoints = shared.points;
      if (shared.passage) passages.push(shared.passage);
    }
  }

  for (const passage of passages.filter((one) => drafts.every((draft) => draft.passage !== one))) {
    const { line, sheet, instruction, text, script } = passage;
    notices.push({
      line,
      sheet,
      code: 'stray_text',
      values: { text: excerpt(instruction || text || script) },
    });
  }
  if (preamble.length > 0)
    notices.push({
      line: lines.find(({ text }) => text.trim())?.line ?? 1,
      sheet: lines[0]?.sheet,
      code: 'preamble',
      values: { text: excerpt(preamble.join(' / ')) },
    });
  return { drafts, notices: [...notices, ...applyKeys(drafts, keys)], preamble };
}
