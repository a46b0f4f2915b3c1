import { found } from '../app-error';
import { gathered } from './gathered';
import { inTransaction } from './transaction';

/**
 * Lets changes that arrive together share a transaction, and so its queries and its wait for the
 * disk. `work` gets at most one of each owner's, and returns an answer for each, in order.
 */
export function sharingTransactions<Ask, Answer>(
  ownerOf: (ask: Ask) => { toString: () => string },
  work: (asks: Ask[]) => Promise<Answer[]>,
): (ask: Ask) => Promise<Answer> {
  const together = (asks: Ask[]): Promise<Answer[]> => inTransaction(() => work(asks));
  const take: (ask: Ask) => Promise<Answer> = gathered<Ask, Answer>(async (all) => {
    const owners = all.map((ask) => ownerOf(ask).toString());
    const firsts = all.filter((_, at) => owners.indexOf(owners[at] ?? '') === at);
    try {
      const answers = await together(firsts);
      // An owner's second change builds on their first, so it takes the next turn.
      return (ask) => (firsts.includes(ask) ? found(answers[firsts.indexOf(ask)]) : take(ask));
    } catch (error) {
      if (all.length === 1) throw error;
      // One that cannot be stored, such as a repeat, must not fail the others.
      return async (ask) => found((await together([ask]))[0]);
    }
  });
  return take;
}
