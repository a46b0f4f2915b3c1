import { diffArrays } from 'diff';
import { lettersOf, printed } from '../korean/hangul';
import { blurred, soundsOf } from '../korean/sound';
import { inOneSpelling } from '../language/vietnamese';
import type { Target } from './entry';
import { type KeyKind, normalise, spellingsOf, unspaced } from './keys';
import { keyReadings, readingsOf } from './spoken-answer';

/** A syllable, letter or space of an answer. */
export interface Piece {
  text: string;
  differs: boolean;
  /** For a syllable that is only partly wrong, its letters. */
  letters?: { text: string; differs: boolean }[];
}

export interface Comparison {
  wanted: Piece[];
  given: Piece[];
}

function lettersAgainst(syllable: string, other: string): Piece['letters'] {
  const [mine, theirs] = [lettersOf(syllable), lettersOf(other)];
  const letters = (['initial', 'vowel', 'final'] as const).map((part) => ({
    text: printed(mine[part]),
    differs: mine[part] !== theirs[part],
  }));
  const isNear =
    mine.vowel && theirs.vowel && letters.filter(({ differs }) => differs).length === 1;
  return isNear ? letters.filter(({ text }) => text) : undefined;
}

/** `unitsOf` gives what is compared, one for each piece that is not a space. */
function compare(
  wantedText: string,
  givenText: string,
  split: (text: string) => string[],
  unitsOf: (pieces: string[]) => string[],
): Comparison {
  const piecesOf = (text: string): Piece[] =>
    split(text).map((piece) => ({ text: piece, differs: false }));
  const [wanted, given] = [piecesOf(wantedText), piecesOf(givenText)];
  const [left, right] = [wanted, given].map((pieces) => pieces.filter(({ text }) => text !== ' '));
  if (!left || !right) return { wanted, given };

  let missing: Piece[] = [];
  for (const { added, removed, count } of diffArrays(
    unitsOf(left.map(({ text }) => text)),
    unitsOf(right.map(({ text }) => text)),
  )) {
    const [ours, theirs] = [
      added ? [] : left.splice(0, count),
      removed ? [] : right.splice(0, count),
    ];
    if (added || removed) for (const piece of [...ours, ...theirs]) piece.differs = true;
    if (added && missing.length === theirs.length) {
      missing.forEach((piece, at) => {
        const other = theirs[at];
        if (other)
          [piece.letters, other.letters] = [
            lettersAgainst(piece.text, other.text),
            lettersAgainst(other.text, piece.text),
          ];
      });
    }
    missing = removed ? ours : [];
  }
  return { wanted, given };
}

const count = ({ wanted, given }: Comparison): number =>
  [...wanted, ...given].filter(({ differs }) => differs).length;

const closest = (comparisons: Comparison[]): Comparison =>
  comparisons.sort((a, b) => count(a) - count(b))[0] ?? { wanted: [], given: [] };

const characters = (text: string): string[] => Array.from(text);
const wordsAndSpaces = (text: string): string[] => text.split(/( )/);

/** Marks where a typed answer leaves the nearest spelling of its key. For showing, never for grading. */
export function typedDifferences(key: string, kind: KeyKind, given: string): Comparison {
  return closest(
    spellingsOf(key, kind).map((spelling) =>
      compare(normalise(spelling), normalise(given), characters, (pieces) => pieces),
    ),
  );
}

/** Marks the syllables that sounded different, whatever way the recogniser spelt them. */
export function spokenDifferences(target: Target, transcript: string): Comparison {
  const korean = target.language === 'ko';
  const bySound = (pieces: string[]): string[] =>
    korean
      ? Array.from(blurred(soundsOf(unspaced(pieces.join('')))[0]))
      : pieces.map(inOneSpelling);
  const heard = readingsOf(transcript, target.language).slice(0, 4);
  return closest(
    keyReadings(target).flatMap((wanted) =>
      heard.map((one) => compare(wanted, one, korean ? characters : wordsAndSpaces, bySound)),
    ),
  );
}

/** Marks the words that a teacher changed. Whole words, so that a change of spacing shows too. */
export function correctedDifferences(correction: string, written: string): Comparison {
  const tidy = (text: string): string => text.normalize().trim().replace(/\s+/g, ' ');
  const whole = (pieces: Piece[]): Piece[] =>
    pieces.map(({ text, differs }) => ({ text, differs }));
  const { wanted, given } = compare(
    tidy(correction),
    tidy(written),
    wordsAndSpaces,
    (words) => words,
  );
  return { wanted: whole(wanted), given: whole(given) };
}
