import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();

async function recordsOf({ id }: { id: string }) {
  const own = async (collection: string) =>
    (await app.rows(collection))
      .filter(({ userId }) => userId.equals(id))
      .map(({ _id, userId: _user, clientId: _client, ...rest }) => rest)
      .toSorted((one, other) => String(one.itemId).localeCompare(String(other.itemId)));
  return Promise.all(['answers', 'cards', 'studydays', 'standings'].map(own));
}

test('a crowd that answers at once, with repeats, is left as each would be alone', async () => {
  const { words } = await makeGroup(app, { words: someWords(3) });
  const [alone, ...crowd] = await Promise.all(Array.from({ length: 9 }, () => newLearner(app)));
  const typed = [words[0].word, '틀림', words[2].word];
  for (const [at, word] of words.entries()) await alone.answer(word, typed[at]).expect(200);

  await Promise.all(
    crowd.flatMap((learner, seat) =>
      words.flatMap((word, at) => {
        const id = randomUUID();
        const times = seat === 3 && at === 2 ? 2 : 1;
        return Array.from({ length: times }, () =>
          learner.answer(word, typed[at], { id }).expect(200),
        );
      }),
    ),
  );
  const expected = await recordsOf(alone);
  expect(expected.map((rows) => rows.length)).toEqual([3, 3, 1, 1]);
  for (const learner of crowd) expect(await recordsOf(learner)).toEqual(expected);
});
