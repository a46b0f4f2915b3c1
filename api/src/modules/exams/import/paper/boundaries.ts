import type { Line } from '../styled';
import { fieldOf } from './fields';
import { isHeading, isInstruction, type Numbered, numberOf, rangeOf, type Range } from './headings';
import { holdsOptions, leadingLabel } from './labels';

/** Further than any question is long, and it keeps a huge file from taking quadratic time. */
const LOOK_AHEAD = 60;

type Boundary =
  | { kind: 'section' }
  | { kind: 'passage'; range?: Range }
  | { kind: 'question'; numbered?: Numbered };

export interface Chunk {
  boundary: Boundary | undefined;
  lines: [Line, ...Line[]];
}

const upTo = (lines: Line[], stop: (text: string) => unknown): Line[] => {
  const at = lines.findIndex(({ text }) => stop(text));
  return at < 0 ? lines : lines.slice(0, at);
};

export const leadsToOptions = (line: Line, ahead: Line[]): boolean =>
  [line, ...upTo(ahead, numberOf)].some(({ text }) => holdsOptions(text) && !fieldOf(text));

/** Cuts a paper into its headings, passages and questions. The first chunk may be none of these. */
class Cutter {
  readonly chunks: Chunk[] = [];
  #last: Numbered | undefined;
  /** The latest item of a numbered list inside the open chunk. */
  #item: Numbered | undefined;
  #family: string | undefined;
  #state: 'outside' | 'asking' | 'options' | 'answered' | 'explaining' = 'outside';

  take(line: Line, ahead: Line[]): void {
    const boundary = line.text.trim() ? this.#boundaryAt(line, ahead) : undefined;
    const open = this.chunks.at(-1);
    if (open && !boundary) open.lines.push(line);
    else this.chunks.push({ boundary, lines: [line] });

    if (boundary) {
      this.#state = boundary.kind === 'question' ? 'asking' : 'outside';
      [this.#item, this.#family] = [undefined, undefined];
      if (boundary.kind === 'question') this.#last = boundary.numbered;
    } else this.#item = numberOf(line.text) ?? this.#item;
    if (this.#state === 'outside') return;
    this.#family = leadingLabel(line.text)?.family ?? this.#family;
    const field = fieldOf(line.text)?.field;
    if (field === 'explanation' || field === 'modelAnswer') this.#state = 'explaining';
    else if (field === 'answer') this.#state = 'answered';
    else if (this.#state === 'asking' && holdsOptions(line.text)) this.#state = 'options';
  }

  #boundaryAt(line: Line, ahead: Line[]): Boundary | undefined {
    const { text } = line;
    const isAsking = this.#state === 'asking';
    const optionsFollow = leadsToOptions(line, ahead);
    if (isHeading(text) && !(isAsking && optionsFollow)) return { kind: 'section' };
    if (leadingLabel(text) || fieldOf(text)) return undefined;

    const numbered = numberOf(text);
    const range = rangeOf(text);
    if (range && (range.length > 0 || !numbered) && !(isAsking && optionsFollow)) {
      const isNext = range.from === (this.#last?.number ?? 0) + 1;
      if (isNext || ahead.some((next) => numberOf(next.text)?.number === range.from))
        return { kind: 'passage', range };
    }
    // In a paper without numbers, "3번 버스" starts a question but does not number it.
    const isWording = numbered?.form === '#번' && this.#state !== 'outside' && !this.#last;
    if (numbered && !isWording)
      return this.#isQuestion(numbered, optionsFollow, ahead)
        ? { kind: 'question', numbered }
        : undefined;
    if (isAsking) return undefined;
    if (this.#startsUnnumbered(line, ahead)) return { kind: 'question' };
    const isInPassage = this.chunks.at(-1)?.boundary?.kind === 'passage';
    const isProse =
      this.#state === 'explaining' &&
      !text.includes('※') &&
      this.chunks.at(-1)?.lines.at(-1)?.text.trim();
    return isInstruction(text) && !isInPassage && !isProse && !optionsFollow
      ? { kind: 'passage' }
      : undefined;
  }

  #isQuestion({ number, form, worded }: Numbered, optionsFollow: boolean, ahead: Line[]): boolean {
    if (worded) return true;
    const last = this.#last;
    const isNext = number === (last?.number ?? 0) + 1;
    const isAlike = form === last?.form;
    const continuesList = form === this.#item?.form && number === this.#item.number + 1;
    if (this.#state === 'asking') {
      if (continuesList || !last) return false;
      return isAlike ? number > last.number : isNext && !form.includes('번');
    }
    if (optionsFollow) return true;
    if (continuesList) return false;
    if (this.#state !== 'outside') return isNext || (isAlike && this.#state !== 'explaining');
    // A passage or the exam's rules may be a numbered list, after which the same number comes again.
    const others = upTo(ahead, (text) => leadingLabel(text) ?? fieldOf(text)).flatMap(
      ({ text }) => numberOf(text) ?? [],
    );
    const isList = others.some(
      (other) => other.worded || (other.form === form && other.number <= number),
    );
    const isAlone = others[0]?.form === form && others[0].number <= number;
    return (!isList || isAlone) && (isNext || !last || number === 1 || isAlike);
  }

  /** As in Aiken: the paragraph that stands right above a new list of options. */
  #startsUnnumbered(line: Line, ahead: Line[]): boolean {
    const between = upTo(ahead, (text) => leadingLabel(text) ?? numberOf(text) ?? fieldOf(text));
    const label = leadingLabel(ahead[between.length]?.text ?? '');
    if (label?.index !== 0 || between.some(({ text }) => isHeading(text))) return false;
    if (this.#state === 'options' && label.family !== this.#family) return false;
    if (this.#state === 'explaining' && this.#last) return false;
    return !/\n\s*\n\s*\S/.test([line, ...between].map(({ text }) => text).join('\n'));
  }
}

export function cutIntoChunks(lines: Line[]): Chunk[] {
  const cutter = new Cutter();
  for (const [at, line] of lines.entries()) cutter.take(line, lines.slice(at + 1, at + LOOK_AHEAD));
  return cutter.chunks;
}
