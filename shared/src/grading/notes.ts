import type { Verdict } from '../study/exercises';

const RETRY_CODES = [
  'latin-keyboard',
  'missing-marks',
  'synonym',
  'dictionary-form',
  'not-a-sentence',
  'cannot-tell',
] as const;

/** In the order in which they are tried. */
export const NOTE_CODES = [
  'spacing',
  ...RETRY_CODES,
  'spelled-as-heard',
  'consonant-strength',
  'vowel',
  'final-consonant',
  'particle',
  'conjugation',
  'tone',
  'missing-target',
] as const;
type NoteCode = (typeof NOTE_CODES)[number];

/** What is the matter with an answer, as data that any language can word. */
export interface Note {
  code: NoteCode;
  /** Picks among the code's explanations, such as `tense` for `consonant-strength`. */
  kind?: string;
  /** The part that is wrong and what it should be. A `retry` never gives `wanted` away. */
  given?: string;
  wanted?: string;
  givenLetter?: string;
  wantedLetter?: string;
}

export interface Grade {
  verdict: Verdict;
  notes: Note[];
}

export const RIGHT: Grade = { verdict: 'correct', notes: [] };
export const WRONG: Grade = { verdict: 'wrong', notes: [] };

export function gradeOf(note: Note | undefined): Grade {
  if (!note) return WRONG;
  const verdict =
    note.code === 'spacing'
      ? 'correct'
      : RETRY_CODES.some((code) => code === note.code)
        ? 'retry'
        : 'wrong';
  const { kind, ...rest } = note;
  return { verdict, notes: [kind ? note : rest] };
}

/** The first code that fits is the one given. */
export function firstOf(notes: (Note | undefined)[]): Note | undefined {
  return notes
    .filter((note) => note !== undefined)
    .sort((a, b) => NOTE_CODES.indexOf(a.code) - NOTE_CODES.indexOf(b.code))[0];
}
