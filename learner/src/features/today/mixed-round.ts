import type { Language } from '@hangil/shared/language/languages';
import type { Exercise } from '@hangil/shared/study/exercises';
import type { ItemContent } from '@hangil/shared/today/contract';
import { grammarItem } from '../../components/grammar/grammar-item';
import { wordItem } from '../../components/vocabulary/word-item';
import { type Deck, itemsOf } from '../../lib/study/deck';
import { shuffled } from '../../lib/study/order';
import type { Step } from '../../lib/study/run';

/** An item in a round that mixes groups. `reviews` is absent for one that the learner has never met. */
export type Entry = ItemContent & { reviews?: number };

/** The other items of the same kind and language serve as each one's distractors. */
export function mixedItems(entries: Entry[], reader: Language): Pick<Deck, 'itemIds' | 'item'> {
  return itemsOf(entries, (entry) => {
    const { language } = entry;
    const alike = entries.filter((other) => other.language === language);
    if (entry.kind === 'grammar') {
      return grammarItem(
        entry.point,
        {
          language,
          points: alike.flatMap((other) => (other.kind === 'grammar' ? other.point : [])),
        },
        reader,
      );
    }
    return wordItem(
      entry.word,
      {
        language,
        words: alike.flatMap((other) => (other.kind === 'vocabulary' ? other.word : [])),
      },
      reader,
    );
  });
}

/** The better an item is known, the higher up its ladder it is asked. Neighbours alternate between two rungs. */
function rungFor(ladder: Exercise[], reviews: number, turn: number): Exercise[] {
  const rung = Math.max(0, Math.min(reviews, ladder.length - 1) - (turn % 2));
  return ladder.slice(rung, rung + 1);
}

/** Reviews first, mixed; then what is new, in the teacher's order, each taught before it is asked. */
export function stepsFor(entries: Entry[], deck: Deck): Step[] {
  const reviews = shuffled(entries).flatMap(({ id, reviews: count }, turn) =>
    count === undefined
      ? []
      : { itemId: id, exercises: rungFor(deck.item(id).ladder(), count, turn) },
  );
  const fresh = entries
    .filter((entry) => entry.reviews === undefined)
    .map(({ id }) => ({ itemId: id, exercises: deck.item(id).ladder().slice(0, 2), teach: true }));
  return [...reviews, ...fresh];
}
