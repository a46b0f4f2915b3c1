import { randomUUID } from 'node:crypto';
import { makeCourse, makeGrammarGroup, POINTS } from '../factories';
import type { TestApp } from '../test-app';
import { bare, GROUP_FORM, groupList, type Maker, paged, resource } from './sample';

const LESSON = { kind: 'lesson', title: 'Welcome', body: 'Read this first.' };

const freeGroup = (app: TestApp) => makeGrammarGroup(app, { free: true, points: [POINTS[0]] });
const freeCourse = (app: TestApp) => makeCourse(app, [LESSON], { free: true });
const aGroup: Maker = async (app) => ({ params: { id: (await freeGroup(app)).id } });

const aLesson: Maker = async (app) => {
  const { id, units } = await freeCourse(app);
  return { params: { id, lessonId: units[0].steps[0].id } };
};

/** So that the answer has something in each of its lists. */
const afterStudying =
  (sample: Maker): Maker =>
  async (app, caller) => {
    const itemId = (await freeGroup(app)).points[0].id;
    for (const mode of ['test', 'retest']) {
      const run = { id: randomUUID(), mode, size: 1 };
      const answer = { id: randomUUID(), itemId, exercise: 'cloze', given: '몰라요', run };
      await caller.post('/study/answers', answer).expect(200);
    }
    return sample(app, caller);
  };

export const COURSE_SAMPLES: Record<string, Maker> = {
  'GET /grammar-groups': groupList,
  'GET /grammar-groups/{id}': aGroup,
  'GET /grammar-groups/{id}/summary': aGroup,
  'POST /admin/imports/grammar': () => ({
    body: { dryRun: 'true' },
    file: {
      name: 'grammar.csv',
      bytes: Buffer.from('title,content,example\n-고 싶다,muốn,한국에 가고 싶어요.\n'),
    },
  }),
  'POST /admin/imports/exam': () => ({
    body: { dryRun: 'true' },
    file: { name: 'quiz.txt', bytes: Buffer.from('1. 물?\nA. nước\nB. lửa\nĐáp án: A\n') },
  }),

  'GET /courses': async (app, caller) => ({
    query: { ...(await groupList(app, caller)).query, skill: 'read' },
  }),
  'GET /courses/{id}': async (app) => ({ params: { id: (await freeCourse(app)).id } }),
  'GET /courses/{id}/lessons/{lessonId}': aLesson,
  'PUT /courses/{id}/lessons/{lessonId}/completion': aLesson,

  'GET /study/today': paged,
  'GET /study/plan': bare,
  'PUT /study/preferences': async (app) => ({
    body: {
      dailyGoal: 30,
      newPerDay: 5,
      timeZone: 'Asia/Seoul',
      courseId: (await freeCourse(app)).id,
      examDate: '2028-04-09',
      reminderHour: 19,
    },
  }),
  'GET /study/mistakes': afterStudying(paged),
  'GET /progress': afterStudying(bare),
  'GET /progress/activities': afterStudying(paged),
  'GET /progress/tests': afterStudying(paged),

  ...resource('grammar-groups', freeGroup, () => ({ body: GROUP_FORM })),
  ...resource(
    'grammar-items',
    async (app) => (await freeGroup(app)).points[0],
    async (app) => ({ body: { ...POINTS[1], groupId: (await freeGroup(app)).id } }),
  ),
  ...resource('courses', freeCourse, () => ({
    body: { ...GROUP_FORM, units: [{ title: 'Unit 1', steps: [LESSON] }] },
  })),
};
