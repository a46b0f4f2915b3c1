import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock';
import { openClass } from '../../testing/classroom';
import { makeGroup } from '../../testing/factories';
import { testApp } from '../../testing/test-app';

const app = testApp();

/** A pupil who has learned the first `learned` of an assigned group's three words, in time. */
async function assigned(learned: number) {
  const [room, group] = [await openClass(app), await makeGroup(app)];
  const pupil = await room.pupil();
  await room.assign('vocabulary', group);
  for (const word of group.words.slice(0, learned)) await pupil.answer(word, word.word).expect(200);
  const completedAt = app.now().toISOString();
  app.advance(MINUTE);
  const added = { groupId: group.id, word: '물', meanings: { en: 'water' }, partOfSpeech: 'noun' };
  return {
    room,
    pupil,
    words: group.words,
    completedAt,
    add: async () => (await room.teacher.post('/admin/words', added).expect(201)).body,
    remove: ({ id }) => room.teacher.delete(`/admin/words/${id}`).expect(200),
    work: async () => (await room.gradebook()).items[0].work[0],
  };
}

test.each(['deleted', 'moved'])(
  'a group that is done because its last unknown word was %s stays done, and in time',
  async (way) => {
    const { room, pupil, words, completedAt, remove, work } = await assigned(2);
    if (way === 'deleted') await remove(words[2]);
    else {
      const { id: groupId } = await makeGroup(app);
      await room.teacher.put(`/admin/words/${words[2].id}`, { groupId }).expect(200);
    }
    await room.wait(2 * DAY);
    await pupil.answer(words[0], words[0].word).expect(200);
    await pupil.answer(words[1], '몰라').expect(200);
    expect(await work()).toMatchObject({ status: 'completed', completedAt, late: false });
  },
);

test('a word that takes the place of another reopens a group that was done', async () => {
  const { words, add, remove, work } = await assigned(3);
  await add();
  await remove(words[0]);
  expect(await work()).toMatchObject({ status: 'inProgress', score: 2, total: 3 });
});

test('a word that is added and taken out again leaves a group as it was done', async () => {
  const { pupil, words, completedAt, add, remove, work } = await assigned(3);
  const word = await add();
  for (const one of [word, words[0]]) await pupil.answer(one, '몰라').expect(200);
  await remove(word);
  expect(await work()).toMatchObject({ status: 'completed', completedAt });
});
