import type { Grade } from '@hangil/shared/grading/grade';
import type { Language } from '@hangil/shared/language/languages';
import type { Exercise } from '@hangil/shared/study/exercises';
import type { ReactNode } from 'react';
import type { Spoken } from '../speech';

export interface Phrase {
  text: string;
  language: Language;
}

interface Question {
  /** With `sound`, it can be heard before answering. */
  prompt: Phrase & { sound?: Spoken };
  /** A small aid under the prompt, such as the part of speech. */
  clue?: string;
  /** Absent when the answer is typed. */
  options?: Phrase[];
  answer: Phrase;
  grade: (given: string) => Grade;
}

export interface StudyItem {
  term: Spoken;
  meaning: Phrase;
  /** All that there is to know about it: the back of its flashcard. */
  details: ReactNode;
}

/** What a kind of content supplies, so that every study mode can teach it. */
export interface Deck {
  id: string;
  name: string;
  paths: Record<'group' | 'flashcard' | 'learn' | 'test', string>;
  itemIds: string[];
  item: (itemId: string) => StudyItem;
  /** The exercises that suit an item, easiest first. */
  ladder: (itemId: string) => Exercise[];
  question: (itemId: string, exercise: Exercise) => Question;
}
