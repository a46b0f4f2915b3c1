import { randomUUID } from 'node:crypto';
import { splitRouteKey } from '../http/api-router';
import {
  applyToRegister,
  makeGroup,
  picture,
  recording,
  resetCodeFor,
  resetTokenFor,
} from './factories';
import { BACKUP_SAMPLES } from './samples/backups';
import { BILLING_SAMPLES } from './samples/billing';
import { CLASS_SAMPLES } from './samples/classes';
import { COURSE_SAMPLES } from './samples/courses';
import { JOB_SAMPLES } from './samples/jobs';
import { DASHBOARD_SAMPLES } from './samples/dashboard';
import { LEGAL_SAMPLES } from './samples/legal';
import { PROFILE_SAMPLES } from './samples/profile';
import {
  bare,
  GROUP_FORM,
  groupList,
  type Maker,
  readOnly,
  resource,
  type Sample,
} from './samples/sample';
import { SETTINGS_SAMPLES } from './samples/settings';
import { SIDEWALK_SAMPLES } from './samples/sidewalk';
import { SITTING_SAMPLES } from './samples/sitting';
import { USER_SAMPLES } from './samples/users';
import { WEBHOOK_SAMPLES } from './samples/webhooks';
import { newEmail, PASSWORD, type TestApp } from './test-app';
import { MINUTE } from '../platform/clock';

const WORD = { word: '물', meanings: { vi: 'nước' }, partOfSpeech: 'noun' };
const freeGroup = (app: TestApp) => makeGroup(app, { free: true, words: [WORD] });
const someone = (app: TestApp) => app.signIn('student');
const aGroup: Maker = async (app) => ({ params: { id: (await freeGroup(app)).id } });

const STUDY = {
  word: '공부하다',
  meanings: { vi: 'học' },
  partOfSpeech: 'verb',
  conjugationClass: '하다',
  hanja: '工夫하다',
  hanViet: 'công phu',
  falseFriend: { vi: 'Nghĩa là học.' },
};

const aVerb: Maker = async (app) => {
  const factory = { word: '공장', meanings: { vi: 'nhà máy' }, hanja: '工場' };
  const { words } = await makeGroup(app, { free: true, words: [STUDY, factory] });
  return { params: { id: words[0].id } };
};

const ownSentence: Maker = async (app, caller) => {
  const id = randomUUID();
  const itemId = (await freeGroup(app)).words[0].id;
  await caller
    .post('/study/answers', { id, itemId, exercise: 'write-sentence', given: '물을 마셔요.' })
    .expect(200);
  return { params: { id } };
};

/** For each route, a request that succeeds for whoever may make it, on records of its own. */
export const SAMPLES: Record<string, Maker> = {
  'GET /health': bare,
  'GET /openapi.json': bare,
  'POST /auth/login': async (app) => ({
    body: { email: (await someone(app)).email, password: PASSWORD, remember: true },
  }),
  'POST /auth/logout': bare,
  'GET /auth/user-info': bare,
  'POST /auth/send-registration-otp': () => ({
    body: { email: newEmail(), password: PASSWORD, language: 'ko', acceptTerms: true },
  }),
  'POST /auth/resend-registration-otp': async (app) => {
    const { email, ticket } = await applyToRegister(app);
    app.advance(MINUTE);
    return { body: { email, ticket, password: PASSWORD, language: 'ko' } };
  },
  'POST /auth/verify-registration-otp': async (app) => ({
    body: { ...(await applyToRegister(app)), password: PASSWORD, language: 'ko' },
  }),
  'POST /auth/forgot-password': async (app) => ({ body: { email: (await someone(app)).email } }),
  'POST /auth/verify-reset-otp': async (app) => {
    const { email } = await someone(app);
    return { body: { email, otp: await resetCodeFor(app, email) } };
  },
  'POST /auth/reset-password': async (app) => ({
    body: {
      resetToken: await resetTokenFor(app, (await someone(app)).email),
      password: PASSWORD,
      acceptTerms: true,
    },
  }),

  ...SETTINGS_SAMPLES,
  ...BACKUP_SAMPLES,
  'GET /system-settings': bare,
  'GET /system-settings/secrets': bare,
  'GET /system-settings/system-info': bare,
  'POST /system-settings': async (app) => {
    await app.erase('settings');
    return { body: { key: 'contact_info', value: { systemName: 'School' } } };
  },
  'PUT /system-settings/{key}': () => ({
    params: { key: 'contact_info' },
    body: { key: 'contact_info', value: { systemName: 'School' } },
  }),
  'POST /system-settings/reset-database': () => ({
    body: { runSeeder: false, password: PASSWORD },
  }),

  'POST /admin/media': async () => ({
    body: { kind: 'image' },
    file: { name: 'a.png', bytes: await picture().png().toBuffer() },
  }),
  'POST /admin/long-recordings': () => ({ file: { name: 'a.wav', bytes: recording() } }),
  'GET /media/{id}': async (app) => {
    const teacher = await app.signIn('teacher');
    const bytes = await picture().png().toBuffer();
    const { body } = await teacher.post('/admin/media').attach('file', bytes, 'a.png');
    return { params: { id: body.id }, query: { pass: body.url.split('pass=')[1] } };
  },

  'GET /vocabulary-groups': groupList,
  'GET /vocabulary-groups/{id}': aGroup,
  'GET /vocabulary-groups/{id}/summary': aGroup,
  'GET /words/{id}/forms': aVerb,
  'GET /words/{id}/relatives': aVerb,
  'GET /admin/hanja-readings': () => ({ query: { hanja: '音樂', word: '음악' } }),
  'POST /admin/imports/words': () => ({
    body: { dryRun: 'true' },
    file: { name: 'words.csv', bytes: Buffer.from('word,meaning\n학교,trường học\n') },
  }),
  'GET /admin/vocabulary-groups/{id}/export': async (app, caller) => ({
    ...(await aGroup(app, caller)),
    query: { format: 'csv' },
  }),

  'POST /study/answers': async (app) => ({
    body: {
      id: randomUUID(),
      itemId: (await freeGroup(app)).words[0].id,
      exercise: 'type-word',
      given: '물',
      meaningLanguage: 'vi',
      answeredAt: app.now().toISOString(),
      run: { id: randomUUID(), mode: 'test', size: 1 },
    },
  }),
  'GET /study/groups/{id}/progress': aGroup,
  'GET /study/sentences': async (app, caller) => {
    await ownSentence(app, caller);
    return { query: { page: '1', perPage: '5' } };
  },
  'POST /study/sentences/{id}/comment-request': ownSentence,
  'DELETE /study/sentences/{id}/comment-request': ownSentence,

  ...BILLING_SAMPLES,
  ...WEBHOOK_SAMPLES,
  ...CLASS_SAMPLES,
  ...COURSE_SAMPLES,
  ...JOB_SAMPLES,
  ...DASHBOARD_SAMPLES,
  ...LEGAL_SAMPLES,
  'GET /admin/audit-actors': bare,
  ...readOnly('audit-log', async (app) => {
    const [entry] = await app.rows('auditentries', { recordId: (await freeGroup(app)).id });
    return { id: entry._id.toString() };
  }),
  ...PROFILE_SAMPLES,
  ...USER_SAMPLES,
  ...SIDEWALK_SAMPLES,
  ...SITTING_SAMPLES,

  ...resource('users', someone, () => ({
    body: { email: newEmail(), password: PASSWORD, fullName: 'An', role: 'student' },
  })),
  ...resource('vocabulary-groups', freeGroup, () => ({ body: GROUP_FORM })),
  ...resource(
    'words',
    async (app) => (await freeGroup(app)).words[0],
    async (app) => ({
      body: { ...STUDY, groupId: (await freeGroup(app)).id, example: '매일 공부해요.' },
    }),
  ),
};

export function requestFor(
  client: TestApp['anonymous'],
  key: string,
  { params = {}, query = {}, headers = {}, body, file }: Sample,
) {
  const { method, path } = splitRouteKey(key);
  const url = path.replace(/\{(\w+)\}/g, (_, name) => params[name]);
  if (!file) return client[method](url, body).query(query).set(headers);
  return client[method](url)
    .field({ ...body } as Record<string, string>)
    .attach('file', file.bytes, file.name);
}
