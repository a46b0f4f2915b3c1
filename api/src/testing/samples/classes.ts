import { randomUUID } from 'node:crypto';
import { after, DAY } from '../../platform/clock';
import { openClass, sendSentence } from '../classroom';
import { makeGroup } from '../factories';
import { publishExam, quiz, sit } from '../sitting';
import type { TestApp } from '../test-app';
import { type Maker, readOnly, resource } from './sample';

type Client = TestApp['anonymous'];

const WORD = { word: '학교', meanings: { vi: 'trường học' } };
const freeGroup = (app: TestApp) => makeGroup(app, { free: true, words: [WORD] });

/** The caller's own, where they may have one. */
export async function classOf(app: TestApp, caller: Client) {
  const { body } = await caller.get('/auth/user-info');
  return openClass(app, body.role === 'student' ? undefined : caller);
}

async function busyClass(app: TestApp, caller: Client) {
  const [room, group] = [await classOf(app, caller), await freeGroup(app)];
  await room.assign('vocabulary', group);
  await (await room.pupil()).answer(group.words[0], '학꾜').expect(200);
  return room;
}

const inClass =
  (query?: Record<string, string>): Maker =>
  async (app, caller) => ({ params: { id: (await busyClass(app, caller)).id }, query });

async function aSentence(app: TestApp) {
  const learner = await app.signIn('student');
  const answerId = await sendSentence(learner, (await freeGroup(app)).words[0]);
  return { id: (await app.rows('sentences', { answerId }))[0]._id.toString() };
}

const assigned = async (app: TestApp, caller: Client) =>
  (await classOf(app, caller)).assign('vocabulary', await freeGroup(app));

const times = (app: TestApp) => ({
  note: 'By Friday',
  opensAt: app.now().toISOString(),
  dueAt: after(app.now(), DAY).toISOString(),
});

const joined =
  (sample: (room: { id: string }) => object): Maker =>
  async (app, caller) => {
    const room = await openClass(app);
    await room.assign('vocabulary', await freeGroup(app));
    await room.join(caller);
    return sample(room);
  };

export const CLASS_SAMPLES: Record<string, Maker> = {
  'GET /classes': joined(() => ({ query: { page: '1', perPage: '5' } })),
  'GET /classes/codes/{code}': async (app) => ({ params: { code: (await openClass(app)).code } }),
  'POST /classes/join': async (app) => ({ body: { code: (await openClass(app)).code } }),
  'DELETE /classes/{id}/membership': joined(({ id }) => ({ params: { id } })),
  'GET /study/assignments': joined(({ id }) => ({ query: { classId: id, pending: 'true' } })),

  ...resource('classes', classOf, () => ({
    body: {
      name: 'Evening B',
      description: 'Mondays',
      language: 'ko',
      joinable: true,
      archived: false,
    },
  })),
  ...resource('assignments', assigned, async (app, caller) => ({
    body: {
      classId: (await classOf(app, caller)).id,
      kind: 'vocabulary',
      contentId: (await freeGroup(app)).id,
      ...times(app),
    },
  })),
  'PUT /admin/assignments/{id}': async (app, caller) => ({
    params: { id: (await assigned(app, caller)).id },
    body: times(app),
  }),
  ...readOnly('marking', aSentence),
  'POST /admin/classes/{id}/code': async (app, caller) => ({
    params: { id: (await classOf(app, caller)).id },
  }),
  'GET /admin/classes/{id}/gradebook': inClass({
    page: '1',
    sort: 'average',
    order: 'DESC',
    q: 'person',
  }),
  'GET /admin/classes/{id}/gradebook/export': inClass({ format: 'csv', only: 'withoutPlan' }),
  'GET /admin/classes/{id}/forgetting': inClass(),
  'DELETE /admin/classes/{id}/members/{memberId}': async (app, caller) => {
    const room = await classOf(app, caller);
    await room.pupil();
    return { params: { id: room.id, memberId: (await room.gradebook()).items[0].id } };
  },
  'POST /admin/classes/{id}/grants': async (app) => {
    const [room, admin] = [await openClass(app), await app.signIn('admin')];
    await room.pupil();
    const month = { name: 'Month', description: 'Thirty days', type: 'monthly', price: 99_000 };
    const { body } = await admin.post('/admin/packages', month).expect(201);
    return {
      params: { id: room.id },
      body: { id: randomUUID(), packageId: body.id, days: 10, everyone: false, note: 'Term 1' },
    };
  },
  'POST /admin/assignments/{id}/resits': async (app, caller) => {
    const [room, exam] = [
      await classOf(app, caller),
      await publishExam(app, { ...quiz([1]), classOnly: true }),
    ];
    const [{ id }, pupil] = [await room.assign('exam', exam), await room.pupil()];
    await (await sit(pupil, exam)).submit();
    return { params: { id }, body: { userId: pupil.id } };
  },
  'PUT /admin/sentences/{id}/mark': async (app) => ({
    params: await aSentence(app),
    body: { points: 8.5, comment: 'Good', correction: '저는 학교에 가요.' },
  }),
};
