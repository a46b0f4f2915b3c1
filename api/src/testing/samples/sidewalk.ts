import { picture } from '../factories';
import { comment, post, uploadPicture } from '../sidewalk';
import type { TestApp } from '../test-app';
import { type Maker, paged, readOnly, resource, type Sample, withId } from './sample';

const ARTICLE = {
  title: 'How to review',
  html: '<p>A little each day.</p>',
  status: 'published',
  pinned: true,
  locked: false,
};
const TOPIC = {
  name: 'Questions',
  description: 'Ask here',
  translations: { name: { vi: 'Hỏi đáp' } },
};
const COMPLAINT = { reason: 'spam', note: 'An advert' };

const made = (name: string, body: object) => async (app: TestApp) =>
  (await (await app.signIn('teacher')).post(`/admin/${name}`, body).expect(201)).body;
const aTopic = made('blog-topics', TOPIC);
const aMember = (app: TestApp) => app.signIn('student');

async function aPost(app: TestApp) {
  const member = await aMember(app);
  return post(member, { pictureIds: [(await uploadPicture(member)).id] });
}
const aComment = async (app: TestApp) => comment(await aMember(app), await aPost(app));

async function aReport(app: TestApp) {
  const { id } = await aComment(app);
  return (await (await aMember(app)).put(`/comments/${id}/report`, COMPLAINT)).body;
}

const postForm: Maker = async (app, caller) => ({
  body: {
    title: 'Hello',
    body: 'My first post',
    topicId: (await aTopic(app)).id,
    pictureIds: [(await uploadPicture(caller)).id],
  },
});

const ownComment =
  (body?: Sample['body']): Maker =>
  async (app, caller) => ({ params: { id: (await comment(caller, await aPost(app))).id }, body });

export const SIDEWALK_SAMPLES: Record<string, Maker> = {
  'GET /topics': () => ({ query: { page: '1', perPage: '5', q: 'hoi' } }),
  'GET /posts': async (app, caller) => {
    const { body } = await postForm(app, await app.signIn('student'));
    await aPost(app);
    const cursor = `${app.now().getTime()}_9_0_${'f'.repeat(24)}`;
    return {
      query: {
        ...(await paged(app, caller)).query,
        q: 'a',
        feed: 'popular',
        topicId: String(body.topicId),
        cursor,
      },
    };
  },
  'GET /posts/{id}': withId(aPost),
  'GET /posts/{id}/picture': withId(aPost),
  'GET /posts/{id}/comments': async (app) => {
    const first = await aComment(app);
    const { id } = await comment(await aMember(app), { id: first.postId }, 'A reply', first);
    return {
      params: { id: first.postId },
      query: { page: '1', perPage: '5', after: first.id, from: id },
    };
  },
  'POST /pictures': async () => ({
    file: { name: 'a.png', bytes: await picture().png().toBuffer() },
  }),
  'POST /posts': postForm,
  'PUT /posts/{id}': async (app, caller) => ({
    params: { id: (await post(caller)).id },
    ...(await postForm(app, caller)),
  }),
  'DELETE /posts/{id}': async (_app, caller) => ({ params: { id: (await post(caller)).id } }),
  'PUT /posts/{id}/like': withId(aPost, { liked: true }),
  'PUT /posts/{id}/report': withId(aPost, COMPLAINT),
  'POST /posts/{id}/comments': async (app) => {
    const { id, postId } = await aComment(app);
    return { params: { id: postId }, body: { body: 'Thanks', parentId: id } };
  },
  'PUT /comments/{id}': ownComment({ body: 'Edited' }),
  'DELETE /comments/{id}': ownComment(),
  'PUT /comments/{id}/like': withId(aComment, { liked: true }),
  'PUT /comments/{id}/report': withId(aComment, COMPLAINT),
  'GET /notifications': async (app, caller) => {
    await comment(await aMember(app), await post(caller));
    return paged(app, caller);
  },
  'POST /notifications/read': () => ({ body: { ids: ['0'.repeat(24)] } }),

  'PUT /admin/members/{id}/suspension': withId(aMember, { days: 7, reason: 'Adverts' }),
  ...readOnly('posts', aPost),
  'PUT /admin/posts/{id}': withId(aPost, { hidden: true, pinned: false, locked: true }),
  ...readOnly('comments', aComment),
  'PUT /admin/comments/{id}': withId(aComment, { hidden: true }),
  ...readOnly('abuse-reports', aReport),
  'PUT /admin/abuse-reports/{id}': withId(aReport, { resolved: true }),
  ...resource('blog', made('blog', ARTICLE), () => ({ body: ARTICLE })),
  ...resource('blog-topics', aTopic, () => ({ body: TOPIC })),
};
