import type { Note } from '../grading/notes';
import { ADVERBS } from '../korean/common-words';
import { isFormOf, slipIn } from '../korean/predicate-form';
import type { Span, WrittenWord } from '../korean/written-words';
import { mayEnd, type Place, placesAfter, type Sentence } from './boundaries';
import { nounBefore } from './noun-host';
import { type Host, needlessSyllable, verbBefore } from './verb-host';
import type { Piece } from './pieces';
import { evidenceOf, shapesOf } from './shapes';

/** One use of a pattern in a sentence. */
export interface Use extends Host {
  /** Whole words, except that a particle is taken without its noun. */
  spans: Span[];
  /** Where an ending or a particle begins, or `fused` if that is inside a syllable. */
  joint?: number | 'fused';
}

const nfd = (text: string): string => text.normalize('NFD');
const nfc = (text: string): string => text.normalize('NFC');

interface Step extends Place, Use {}

function offsetIn({ text }: Sentence, word: WrittenWord, before: string): number {
  const isComposed = text.slice(word.start, word.end) === word.text;
  return word.start + (isComposed ? nfc(before) : before).length;
}

function joinedSteps(sentence: Sentence, at: number, piece: Piece, pieces: Piece[]): Step[] {
  const word = sentence.words[at];
  if (!word) return [];
  const letters = nfd(word.text);
  return shapesOf(piece).flatMap((shape) =>
    Array.from(letters, (_letter, cut) => cut + 1).flatMap((cut): Step | [] => {
      const [before, rest] = [letters.slice(0, cut), letters.slice(cut + shape.length)];
      const splitsSyllable = /^[\u1160-\u11ff]/.test(letters.slice(cut));
      if (!letters.startsWith(shape, cut) || /^[\u1160-\u11a7]/.test(letters.slice(cut))) return [];
      if (splitsSyllable && !/^[\u11a8-\u11ff]/.test(shape)) return [];
      // 습니다 and 는다 are not 스 and 느 with the ending for after a vowel.
      if (splitsSyllable && /.(습니|는다)$/.test(nfc(before) + nfc(shape).slice(0, 2))) return [];
      const isParticle = piece.kind === 'particle';
      const host = isParticle
        ? nounBefore(word, nfc(before), nfc(shape))
        : verbBefore(
            word,
            nfc(before),
            piece.slot ?? 'plain',
            evidenceOf(pieces, pieces.indexOf(piece), rest),
            sentence.words.slice(0, at).findLast(({ text }) => !ADVERBS.has(text)),
          );
      // The copula goes with its ending: 학생 and 인데.
      const kept = splitsSyllable ? nfc(before).match(/^(.+)이$/)?.[1] : before;
      const joint = kept === undefined ? 'fused' : offsetIn(sentence, word, nfd(kept));
      const fault = host?.fault ?? (isParticle ? undefined : needlessSyllable(word, nfc(before)));
      const start = isParticle && joint !== 'fused' ? joint : word.start;
      return host ? { ...host, fault, at, rest, joint, spans: [{ start, end: word.end }] } : [];
    }),
  );
}

function wordSteps({ words }: Sentence, { at, rest }: Place, piece: Piece): Step[] {
  const word = words[at];
  if (!word) return [];
  const step = { at, isSure: true, spans: [{ start: word.start, end: word.end }] };
  if (piece.kind === 'word')
    return shapesOf(piece)
      .filter((shape) => rest.startsWith(shape))
      .map((shape) => ({ ...step, rest: rest.slice(shape.length) }));
  const text = nfc(rest);
  const slip = slipIn(text, piece.text);
  const fault: Note | undefined = slip && {
    code: 'conjugation',
    kind: slip.kind,
    given: text,
    wanted: slip.right,
  };
  if (slip || isFormOf(text, piece.text) || (piece.text === '말' && /^마[요라]?$/.test(text))) {
    // 가지고 and 가지 are seldom 가다 with 지다.
    const isChance = piece.text === '지' && /^[가사나서]지/.test(word.text);
    return isChance ? [] : [{ ...step, rest: '', fault }];
  }
  const isAnalysed = text === word.text && word.morphemes[0]?.text === piece.text;
  return isAnalysed && word.morphemes[0]?.pos.startsWith('V') ? [{ ...step, rest: '' }] : [];
}

function joinedSpans(first: Span[], second: Span[], isAdjacent: boolean): Span[] {
  const [last, next] = [first.at(-1), second[0]];
  return last && next && isAdjacent
    ? [...first.slice(0, -1), { start: last.start, end: next.end }]
    : [...first, ...second];
}

/** Every use of one row of pieces. */
export function matchKorean(text: string, words: WrittenWord[], pieces: Piece[]): Use[] {
  const sentence = { text, words };
  const deadEnds = new Set<string>();
  const stepsAt = (place: Place, piece: Piece): Step[] =>
    piece.kind === 'ending' || piece.kind === 'particle'
      ? joinedSteps(sentence, place.at, piece, pieces)
      : wordSteps(sentence, place, piece);

  function finish(step: Step, index: number): Step | undefined {
    const [last, next, word] = [pieces[index], pieces[index + 1], words[step.at]];
    if (!last || !word) return undefined;
    if (!next) return mayEnd(last, step.rest, word) ? step : undefined;
    const key = `${index} ${step.at} ${step.rest}`;
    if (deadEnds.has(key)) return undefined;
    for (const place of placesAfter(sentence, step, last, next)) {
      for (const one of stepsAt(place, next)) {
        const isAdjacent = one.at <= step.at + 1 && !next.isDetached;
        const done = finish(
          {
            ...step,
            at: one.at,
            rest: one.rest,
            isSure: step.isSure && one.isSure,
            fault: step.fault ?? one.fault,
            spans: joinedSpans(step.spans, one.spans, isAdjacent),
          },
          index + 1,
        );
        if (done) return done;
      }
    }
    deadEnds.add(key);
    return undefined;
  }

  const [first] = pieces;
  return words.flatMap((word, at) =>
    (first ? stepsAt({ at, rest: nfd(word.text) }, first) : []).flatMap(
      (step) => finish(step, 0) ?? [],
    ),
  );
}
