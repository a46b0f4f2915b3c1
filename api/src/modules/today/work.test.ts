import { Types } from 'mongoose';
import { expect, test } from 'vitest';
import { after, DAY, MINUTE } from '../../platform/clock';
import { nativeDatabase } from '../../platform/database/database';
import { makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { workOf } from '../../testing/profiler';
import { testApp } from '../../testing/test-app';

const app = testApp();

test('Today does the same work for 20,000 cards as for 400, all of it by index', async () => {
  const { words } = await makeGroup(app, { free: true, words: someWords(24) });

  /** The cards beyond the first page are copies: half of them due, the rest not yet or locked. */
  async function learnerWith(count: number) {
    const learner = await newLearner(app);
    for (const word of words) await learner.rate(word, 'again');
    const [card] = await app.rows('cards', { userId: new Types.ObjectId(learner.id) });
    const copies = Array.from({ length: count - words.length }, (_, at) => ({
      ...card,
      _id: new Types.ObjectId(),
      itemId: new Types.ObjectId(),
      shelf: at % 4 === 3 ? 'en' : 'free',
      memory: { due: after(card.memory.due, [MINUTE, 90 * DAY, MINUTE, -DAY][at % 4]) },
    }));
    await nativeDatabase().collection('cards').insertMany(copies);
    return learner;
  }
  const learners = [await learnerWith(400), await learnerWith(20_000)];
  app.advance(2 * DAY);

  const work = [];
  for (const learner of learners) {
    const today = async () => (await learner.get('/study/today').expect(200)).body;
    expect(await today()).toMatchObject({ items: { length: 24 }, total: 60, backlog: true });
    work.push((await workOf(today)).filter(({ collection }) => collection === 'cards'));
  }
  const [few, many] = work;
  expect(many).toEqual(few);
  expect(many).toMatchObject([
    { scans: false, sorts: false, documents: 0 },
    { scans: false, sorts: false, documents: 24 },
  ]);
  // The count stops just past the day's share of 60.
  expect(Math.max(...many.map(({ keys }) => keys))).toBeLessThan(70);
});
