import { auditWording } from '@hangil/shared/audit/reader';
import { beforeAll, expect, test } from 'vitest';
import { routes } from './routes';
import { entriesOf, reader } from './testing/audit-log';
import { requestFor, SAMPLES } from './testing/sample-requests';
import type { Maker } from './testing/samples/sample';
import { publishExam, quiz, sit } from './testing/sitting';
import { PASSWORD, testApp } from './testing/test-app';

const app = testApp({ ALLOW_DATABASE_RESET: 'true' });

/** What staff may call without leaving an entry, by the reason. */
const UNAUDITED = {
  'it changes nothing': [
    'POST /admin/bank-statements/preview',
    'POST /system-settings/test-mail',
    'POST /subscription/quote',
  ],
  'nobody is signed in': [
    'POST /auth/login',
    'POST /auth/send-registration-otp',
    'POST /auth/resend-registration-otp',
    'POST /auth/verify-registration-otp',
    'POST /auth/forgot-password',
    'POST /auth/verify-reset-otp',
    'POST /auth/reset-password',
    'POST /auth/resume-registration',
    'POST /auth/read-invitation',
    'POST /auth/accept-invitation',
    'POST /study/unsubscribe',
    'POST /webhooks/sepay',
    'POST /webhooks/momo',
    'POST /webhooks/stripe',
  ],
  'staff are refused': ['PUT /review', 'POST /classes/join', 'DELETE /classes/{id}/membership'],
  'it ends their own logins, or reads their own news': [
    'POST /auth/logout',
    'POST /profile/sign-out',
    'POST /notifications/read',
  ],
  'it is their own study, as any learner': [
    'POST /study/answers',
    'PUT /study/preferences',
    'POST /study/sentences/{id}/comment-request',
    'DELETE /study/sentences/{id}/comment-request',
    'POST /study/missed-questions/{id}/answer',
    'PUT /courses/{id}/lessons/{lessonId}/completion',
    'POST /practice-tests/{id}/attempts',
    'PUT /attempts/{id}/answers/{questionId}',
    'PUT /attempts/{id}/flags/{questionId}',
    'POST /attempts/{id}/sections/{sectionId}/finish',
    'POST /attempts/{id}/submit',
    'PUT /attempts/{id}/self-scores/{questionId}',
    'PUT /attempts/{id}/reports/{questionId}',
  ],
  'it is their own order, whose payment is audited': [
    'POST /orders',
    'POST /orders/{id}/check',
    'POST /orders/{id}/claim',
    'POST /orders/{id}/cancel',
    'POST /subscription/upgrade',
  ],
  "it is their own word as any member, and cannot touch another's": [
    'POST /pictures',
    'POST /posts',
    'PUT /posts/{id}',
    'DELETE /posts/{id}',
    'PUT /posts/{id}/like',
    'PUT /posts/{id}/report',
    'POST /posts/{id}/comments',
    'PUT /comments/{id}',
    'DELETE /comments/{id}',
    'PUT /comments/{id}/like',
    'PUT /comments/{id}/report',
    'DELETE /review',
  ],
};

/** Where the usual sample finds nothing to change. */
const CHANGING: Record<string, Maker> = {
  'DELETE /admin/legal-pages/{page}/{language}': async (_app, caller) => {
    await caller.put('/admin/legal-pages/privacy/ko', { body: '# 규칙' }).expect(200);
    return { params: { page: 'privacy', language: 'ko' } };
  },
  'POST /admin/practice-exams/{id}/regrade': async (_app, caller) => {
    const { id, sections } = await publishExam(app, { ...quiz([1]), free: true });
    await (await sit(caller, { id })).hand([1]);
    sections[0].questions[0].correct = 1;
    await caller.put(`/admin/practice-exams/${id}`, { sections }).expect(200);
    return { params: { id }, body: { version: 2 } };
  },
};

const excused = Object.values(UNAUDITED).flat();
const changes = routes.map(({ key }) => key).filter((key) => !key.startsWith('GET '));

let admin: Awaited<ReturnType<typeof app.signIn>>;
beforeAll(async () => {
  admin = await app.signIn('admin');
});

test('every excuse is for a route that exists', () => {
  expect(excused.filter((key) => !changes.includes(key))).toEqual([]);
});

test.each(changes.filter((key) => !excused.includes(key)))(
  '%s leaves an entry that can be read and holds no secret',
  async (key) => {
    const caller = await app.signIn('superAdmin');
    const sample = await (CHANGING[key] ?? SAMPLES[key])(app, caller);
    const { dryRun, ...forReal } = sample.body ?? {};
    await app.erase('auditentries');
    const { ok, text } = await requestFor(caller, key, {
      ...sample,
      ...(dryRun && { body: forReal }),
    });
    expect(ok || text).toBe(true);

    const stored = JSON.stringify(await app.rows('auditentries'));
    expect(stored).not.toMatch(/pass=|\$argon2|\beyJ/);
    const typed = Object.entries(sample.body ?? {}).filter(([field]) => /password/i.test(field));
    for (const secret of [PASSWORD, ...typed.map(([, value]) => value)])
      expect(stored).not.toContain(secret);

    if (key.endsWith('reset-database')) admin = await app.signIn('admin');
    const entries = await entriesOf(admin, { actorId: caller.id });
    expect(entries).not.toEqual([]);
    const fields = entries.flatMap((entry) => [
      ...entry.changes.flatMap(({ path }) => path.filter((step) => typeof step === 'string')),
      ...entry.secretsChanged,
    ]);
    expect({
      kinds: entries
        .map(({ resource }) => resource)
        .filter((one) => !(one in auditWording.en.kinds)),
      fields: fields.filter((field) => reader.field(field) === field),
    }).toEqual({ kinds: [], fields: [] });
  },
);
