import type { ResponseOf } from '@hangil/shared/http/client';
import type { Language } from '@hangil/shared/language/languages';
import { groupText } from '../../lib/group-text';
import type { Deck } from '../../lib/study/deck';
import { wordItem } from './word-item';

export type Group = ResponseOf<'GET /vocabulary-groups/{id}'>;

/** A vocabulary group as the study modes see it, for a reader of `language`. */
export function wordDeck(group: Group, language: Language): Deck {
  const byId = new Map(group.words.map((word) => [word.id, word]));
  const path = `/vocabulary-groups/${group.id}`;
  return {
    id: group.id,
    name: groupText(group, language).name,
    paths: {
      group: path,
      flashcard: `${path}/flashcard-vocabulary`,
      learn: `${path}/learn-vocabulary`,
      test: `${path}/test-vocabulary`,
      speak: `${path}/speak-vocabulary`,
      write: `${path}/write-vocabulary`,
    },
    itemIds: [...byId.keys()],
    item(itemId) {
      const word = byId.get(itemId);
      if (!word) throw new Error(`The group has no word ${itemId}.`);
      return wordItem(word, group, language);
    },
  };
}
