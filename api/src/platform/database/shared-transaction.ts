import { found } from '../app-error';
import { gathered } from './gathered';
import { inTransaction } from './transaction';

/** Enough to outlast another request's transaction, but not one that a killed server left open. */
const MOST_TRIES = 5;

/**
 * Lets changes that arrive together share a transaction, and so its queries and its wait for the
 * disk. `work` gets at most one of each owner's, and returns an answer for each, in order.
 */
export function sharingTransactions<Ask, Answer>(
  ownerOf: (ask: Ask) => { toString: () => string },
  work: (asks: Ask[]) => Promise<Answer[]>,
): (ask: Ask) => Promise<Answer> {
  const take: (ask: Ask) => Promise<Answer> = gathered<Ask, Answer>(async (all) => {
    const owners = all.map((ask) => ownerOf(ask).toString());
    const firsts = all.filter((_, at) => owners.indexOf(owners[at] ?? '') === at);
    let tries = 0;
    try {
      const answers = await inTransaction(() => {
        if ((tries += 1) > MOST_TRIES) throw new Error('The rows are held');
        return work(firsts);
      });
      // An owner's second change builds on their first, so it takes the next turn.
      return (ask) => (firsts.includes(ask) ? found(answers[firsts.indexOf(ask)]) : take(ask));
    } catch (error) {
      if (all.length === 1 && tries <= MOST_TRIES) throw error;
      // One that cannot be stored, such as a repeat, must neither fail the others nor hold them up.
      return async (ask) => found((await inTransaction(() => work([ask])))[0]);
    }
  });
  return take;
}
