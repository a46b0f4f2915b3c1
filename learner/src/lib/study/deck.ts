import type { Comparison } from '@hangil/shared/grading/differences';
import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import type { Span } from '@hangil/shared/korean/written-words';
import type { Language } from '@hangil/shared/language/languages';
import type { Exercise } from '@hangil/shared/study/exercises';
import type { ReactNode } from 'react';
import type { Spoken } from '../speech';

export const MODES = ['flashcard', 'learn', 'test', 'speak', 'write'] as const;
export type Mode = (typeof MODES)[number];

export interface Phrase {
  text: string;
  language: Language;
}

interface Question {
  /** What is shown, and what can be heard before answering. Dictation has only the sound. */
  prompt?: Phrase;
  sound?: Spoken;
  /** A small aid under the prompt, such as the part of speech. */
  clue?: string;
  /** Absent when the answer is typed. `goesWith` is the prompt that an option would be right for. */
  options?: (Phrase & { goesWith?: string })[];
  answer: Phrase;
}

export interface StudyItem {
  term: Spoken;
  meaning: Phrase;
  example?: Phrase & { translation?: Phrase };
  /** All that there is to know about it. Folded, it is the back of its flashcard. */
  details: (folded: boolean) => ReactNode;
  /** The exercises that suit it, easiest first. */
  ladder: () => Exercise[];
  question: (exercise: Exercise) => Question;
  grade: (attempt: Attempt) => Grade;
  /** Where a typed or spoken answer leaves the right one. */
  compare: (attempt: Attempt) => Comparison;
  /** Where a sentence uses it. */
  locate: (sentence: string) => Span[];
}

/** What a kind of content supplies, so that every study mode can teach it. */
export interface Deck {
  id: string;
  name: string;
  paths: Record<'group' | Mode, string>;
  itemIds: string[];
  item: (itemId: string) => StudyItem;
}
