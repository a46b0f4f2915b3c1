import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { makeCourse, makeGrammarGroup, makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();

const KINDS = [
  { kind: 'vocabulary', items: 'words', make: makeGroup, edit: { word: '대학교' } },
  {
    kind: 'grammar',
    items: 'grammar-items',
    make: makeGrammarGroup,
    edit: { title: '-고 싶어요' },
  },
];

let learner, teacher;
beforeEach(async () => {
  [learner, teacher] = [await newLearner(app), await app.signIn('teacher')];
});

/** Two items of a paid group are due: one known, and one in the notebook. */
async function studied({ kind, make }: (typeof KINDS)[number]) {
  const [group, other] = [await make(app), await make(app)];
  const [known, missed] = group.words ?? group.points;
  const course = await makeCourse(
    app,
    [group, other].map(({ id }) => ({ kind, groupId: id })),
  );
  await learner.put('/study/preferences', { courseId: course.id }).expect(200);
  await learner.rate(known);
  const exercise = kind === 'grammar' ? 'cloze' : 'type-word';
  for (const given of ['틀림', '몰라'])
    await learner.answer(missed, given, { exercise }).expect(200);
  app.advance(4 * DAY);
  await teacher.signInAgain();

  /** Opens every page that shows this learner's study, and checks that the log is whole. */
  async function pages() {
    const read = async (path: string) => (await learner.get(path).expect(200)).body;
    const answers = await app.rows('answers');
    expect(answers.filter(({ userId }) => userId.equals(learner.id))).toHaveLength(3);
    const [path, overview] = [await read(`/courses/${course.id}`), await read('/progress')];
    await Promise.all([read('/progress/tests'), learner.progress(group)]);
    expect(overview.calendar).toMatchObject([{ items: 2 }]);
    const due = (await learner.today()).items;
    expect(overview.forecast[0].due).toBe(due.length);
    return {
      due,
      notebook: (await read('/study/mistakes')).items,
      seen: path.units[0].steps.map(({ seen }) => seen),
      known: overview.known[kind],
      planned: (await learner.plan()).course.known,
      activities: (await read('/progress/activities')).items,
    };
  }
  return { group, other, known, missed, pages };
}

test.each(KINDS)(
  'an edited $kind item keeps its schedule and shows as it now reads',
  async (of) => {
    const { known, pages } = await studied(of);
    const { due } = await pages();
    await teacher.put(`/admin/${of.items}/${known.id}`, of.edit).expect(200);
    const after = await pages();
    expect(after).toMatchObject({ seen: [2, 0], known: 1, planned: 1 });
    expect(after.due[1].dueAt).toBe(due[1].dueAt);
    expect(after.due[1].word ?? after.due[1].point).toMatchObject(of.edit);
  },
);

test.each(KINDS)('a moved $kind item takes its progress to the new group', async (of) => {
  const { known, other, pages } = await studied(of);
  await teacher.put(`/admin/${of.items}/${known.id}`, { groupId: other.id }).expect(200);
  expect(await pages()).toMatchObject({
    due: [{}, { id: known.id, groupId: other.id }],
    seen: [1, 1],
    known: 1,
    planned: 1,
  });
});

test.each(KINDS)('a deleted $kind item leaves the review and stays in the notebook', async (of) => {
  const { known, missed, pages } = await studied(of);
  await teacher.delete(`/admin/${of.items}/${missed.id}`).expect(200);
  expect(await pages()).toMatchObject({
    due: [{ id: known.id }],
    notebook: [{ text: missed.word ?? missed.title, misses: 2, content: null }],
    seen: [1, 0],
  });
});

test.each(KINDS)(
  'a $kind group that is hidden comes back, and a deleted one is history',
  async (of) => {
    const { group, pages } = await studied(of);
    const address = `/admin/${of.kind}-groups/${group.id}`;
    const gone = { due: [], activities: [{ name: 'At school', available: false, done: 1 }] };
    await teacher.put(address, { status: 'archived' }).expect(200);
    expect(await pages()).toMatchObject(gone);
    await teacher.put(address, { status: 'published' }).expect(200);
    expect((await pages()).due).toHaveLength(2);
    await teacher.delete(address).expect(200);
    expect(await pages()).toMatchObject(gone);
  },
);

test.each(KINDS)('an expired plan closes paid $kind items and keeps their history', async (of) => {
  const { group, known, pages } = await studied(of);
  app.advance(4 * DAY);
  await teacher.signInAgain();
  expect(await pages()).toMatchObject({
    due: [],
    notebook: [{ misses: 2, content: null }],
    seen: [2, 0],
    known: 1,
    activities: [{ id: group.id, done: 1 }],
  });
  await learner
    .answer(known, 'good', { exercise: 'flashcard' })
    .expect(refusal('subscription_required'));
  await teacher.put(`/admin/${of.kind}-groups/${group.id}`, { free: true }).expect(200);
  expect((await pages()).due).toHaveLength(2);
});
