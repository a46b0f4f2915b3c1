import type { ContentKind } from '@hangil/shared/content/constants';
import type { Comparison } from '@hangil/shared/grading/differences';
import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import type { Span } from '@hangil/shared/korean/written-words';
import type { Language } from '@hangil/shared/language/languages';
import type { Exercise } from '@hangil/shared/study/exercises';
import type { ReactNode } from 'react';
import type { Spoken } from '../speech';

const MODES = ['flashcard', 'learn', 'test', 'speak', 'write'] as const;
export type Mode = (typeof MODES)[number];

export const MODES_OF: Record<ContentKind, readonly Mode[]> = {
  vocabulary: MODES,
  grammar: ['flashcard', 'learn', 'test', 'write'],
};

export interface Phrase {
  text: string;
  /** Unknown for a teacher's explanation that has no translation into the reader's language. */
  language?: Language;
}

export interface Question {
  /** What is shown, and what can be heard before answering. Dictation has only the sound. */
  prompt?: Phrase & { blank?: Span };
  sound?: Spoken;
  translation?: Phrase;
  /** Small aids under the prompt, such as the part of speech. */
  clues: string[];
  /** To choose from. `goesWith` is the prompt that an option would be right for. */
  options?: (Phrase & { goesWith?: string })[];
  /** To put in order. With neither these nor options, the answer is typed. */
  tiles?: string[];
  answer: Required<Phrase>;
  /** The sentence that it was made from, which the feedback then shows whole. */
  example?: Spoken;
}

export interface StudyItem {
  kind: ContentKind;
  term: Spoken;
  /** False for a term that is a formula, such as -(으)ㄹ 수 있다. */
  sayable: boolean;
  meaning: Phrase;
  example?: Spoken & { translation?: Phrase };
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

/** Items to study together, of any kinds. Every study mode works from one. */
export interface Deck {
  id: string;
  name: string;
  /** Where leaving leads. */
  home: string;
  itemIds: string[];
  item: (itemId: string) => StudyItem;
}

export interface GroupDeck extends Deck {
  kind: ContentKind;
  pathOf: (screen: Mode | 'result') => string;
}

/** Makes each item when it is first asked for, since a group may hold thousands. */
export function itemsOf<Source extends { id: string }>(
  sources: readonly Source[],
  make: (source: Source) => StudyItem,
): Pick<Deck, 'itemIds' | 'item'> {
  const byId = new Map(sources.map((source) => [source.id, source]));
  const made = new Map<string, StudyItem>();
  return {
    itemIds: [...byId.keys()],
    item(itemId) {
      const source = byId.get(itemId);
      if (!source) throw new Error(`The deck has no item ${itemId}.`);
      const item = made.get(itemId) ?? make(source);
      made.set(itemId, item);
      return item;
    },
  };
}
