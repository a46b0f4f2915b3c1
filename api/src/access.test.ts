import { download } from '@hangil/shared/http/endpoint';
import { beforeAll, describe, expect, test } from 'vitest';
import { routes } from './routes';
import { requestFor, SAMPLES } from './testing/sample-requests';
import { someOf } from './testing/some-of';
import { refusal, testApp } from './testing/test-app';

const app = testApp({ ALLOW_DATABASE_RESET: 'true' });

const EVERYONE = ['anonymous', 'student', 'teacher', 'admin', 'superAdmin'] as const;
const MEMBERS = ['student', 'teacher', 'admin', 'superAdmin'];
const STAFF = ['teacher', 'admin', 'superAdmin'];
const ADMINS = ['admin', 'superAdmin'];

const resource = (name: string, who: string[]) => ({
  [`GET /admin/${name}`]: who,
  [`GET /admin/${name}/{id}`]: who,
  [`POST /admin/${name}`]: who,
  [`PUT /admin/${name}/{id}`]: who,
  [`DELETE /admin/${name}/{id}`]: who,
});

const exportsOf = (who: string[], ...names: string[]) =>
  Object.fromEntries(names.map((name) => [`GET /admin/${name}/export`, who]));

/** Who may do what. Written from the roles' description, and never derived from the contract. */
const MAY: Record<string, readonly string[]> = {
  'GET /health': EVERYONE,
  'GET /openapi.json': EVERYONE,
  'POST /auth/login': EVERYONE,
  'POST /auth/logout': MEMBERS,
  'GET /auth/user-info': MEMBERS,
  'POST /auth/send-registration-otp': EVERYONE,
  'POST /auth/resend-registration-otp': EVERYONE,
  'POST /auth/verify-registration-otp': EVERYONE,
  'POST /auth/forgot-password': EVERYONE,
  'POST /auth/verify-reset-otp': EVERYONE,
  'POST /auth/reset-password': EVERYONE,
  'GET /system-settings': EVERYONE,
  'GET /system-settings/system-info': ADMINS,
  'GET /system-settings/secrets': ADMINS,
  'GET /system-settings/mail': ADMINS,
  'POST /system-settings/test-mail': ADMINS,
  'GET /admin/settings/export': ADMINS,
  ...resource('settings', ADMINS),
  'POST /system-settings': ADMINS,
  'PUT /system-settings/{key}': ADMINS,
  'POST /system-settings/reset-database': ['superAdmin'],
  'GET /admin/backups': ['superAdmin'],
  'POST /admin/backups': ['superAdmin'],
  'POST /admin/backups/{name}/link': ['superAdmin'],
  // By a link that a super admin has just been given, and in no other way.
  'GET /backups/{name}': EVERYONE,
  'POST /admin/media': STAFF,
  'POST /admin/long-recordings': STAFF,
  'GET /media/{id}': EVERYONE,
  'GET /vocabulary-groups': EVERYONE,
  'GET /vocabulary-groups/{id}/summary': EVERYONE,
  'GET /vocabulary-groups/{id}': MEMBERS,
  'GET /words/{id}/forms': MEMBERS,
  'GET /words/{id}/relatives': MEMBERS,
  'GET /admin/hanja-readings': STAFF,
  'POST /admin/imports/words': STAFF,
  'GET /admin/vocabulary-groups/{id}/export': STAFF,
  'POST /study/answers': MEMBERS,
  'GET /study/groups/{id}/progress': MEMBERS,
  'GET /study/sentences': MEMBERS,
  'POST /study/sentences/{id}/comment-request': MEMBERS,
  'DELETE /study/sentences/{id}/comment-request': MEMBERS,
  'GET /grammar-groups': EVERYONE,
  'GET /grammar-groups/{id}/summary': EVERYONE,
  'GET /grammar-groups/{id}': MEMBERS,
  'POST /admin/imports/grammar': STAFF,
  'POST /admin/imports/exam': STAFF,
  'GET /courses': EVERYONE,
  'GET /courses/{id}': MEMBERS,
  'GET /courses/{id}/lessons/{lessonId}': MEMBERS,
  'PUT /courses/{id}/lessons/{lessonId}/completion': MEMBERS,
  'GET /study/today': MEMBERS,
  'GET /study/plan': MEMBERS,
  'PUT /study/preferences': MEMBERS,
  'POST /study/unsubscribe': EVERYONE,
  'GET /study/mistakes': MEMBERS,
  'GET /progress': MEMBERS,
  'GET /progress/activities': MEMBERS,
  'GET /progress/tests': MEMBERS,
  'GET /practice-tests': EVERYONE,
  'GET /practice-tests/{id}': MEMBERS,
  'POST /practice-tests/{id}/attempts': MEMBERS,
  'GET /attempts/{id}': MEMBERS,
  'GET /attempts/{id}/state': MEMBERS,
  'PUT /attempts/{id}/answers/{questionId}': MEMBERS,
  'PUT /attempts/{id}/flags/{questionId}': MEMBERS,
  'POST /attempts/{id}/sections/{sectionId}/finish': MEMBERS,
  'POST /attempts/{id}/submit': MEMBERS,
  'PUT /attempts/{id}/self-scores/{questionId}': MEMBERS,
  'PUT /attempts/{id}/reports/{questionId}': MEMBERS,
  'GET /study/missed-questions': MEMBERS,
  'POST /study/missed-questions/{id}/answer': MEMBERS,
  'GET /admin/practice-exams/{id}/preview': STAFF,
  'GET /admin/practice-exams/{id}/results': STAFF,
  'GET /admin/practice-exams/{id}/statistics': STAFF,
  'GET /admin/practice-exams/{id}/regrade': STAFF,
  'POST /admin/practice-exams/{id}/regrade': STAFF,
  'GET /admin/attempts': STAFF,
  'GET /admin/attempts/{id}': STAFF,
  'PUT /admin/attempts/{id}/marks/{questionId}': STAFF,
  'GET /admin/question-reports': STAFF,
  'PUT /admin/question-reports/{id}': STAFF,
  ...resource('practice-exams', STAFF),
  ...resource('exam-blueprints', STAFF),
  'GET /packages': EVERYONE,
  'GET /payment-methods': EVERYONE,
  'POST /orders': MEMBERS,
  'GET /orders': MEMBERS,
  'GET /orders/{id}': MEMBERS,
  'POST /orders/{id}/check': MEMBERS,
  'POST /orders/{id}/claim': MEMBERS,
  'POST /orders/{id}/cancel': MEMBERS,
  'GET /subscription': MEMBERS,
  'PUT /subscription/cancellation': MEMBERS,
  'POST /subscription/quote': MEMBERS,
  'PUT /subscription/languages': MEMBERS,
  'POST /subscription/upgrade': MEMBERS,
  'POST /webhooks/sepay': EVERYONE,
  'POST /webhooks/momo': EVERYONE,
  'POST /webhooks/stripe': EVERYONE,
  'GET /admin/orders': ADMINS,
  'GET /admin/orders/export': ADMINS,
  'GET /admin/orders/{id}': ADMINS,
  'POST /admin/orders/{id}/confirm': ADMINS,
  'POST /admin/orders/{id}/cancel': ADMINS,
  'POST /admin/bank-statements/preview': ADMINS,
  'POST /admin/bank-statements/confirm': ADMINS,
  'GET /admin/payments': ADMINS,
  'GET /admin/payments/export': ADMINS,
  'GET /admin/payments/{id}': ADMINS,
  'POST /admin/payments/{id}/apply': ADMINS,
  'POST /admin/payments/{id}/dismiss': ADMINS,
  'PUT /admin/payments/{id}/reversal': ADMINS,
  'GET /admin/user-subscriptions': ADMINS,
  'GET /admin/user-subscriptions/export': ADMINS,
  'GET /admin/user-subscriptions/{id}': ADMINS,
  'POST /admin/user-subscriptions': ADMINS,
  'POST /admin/user-subscriptions/{id}/extend': ADMINS,
  'POST /admin/user-subscriptions/{id}/cancel': ADMINS,
  ...resource('packages', ADMINS),
  ...exportsOf(ADMINS, 'packages', 'reviews'),
  ...exportsOf(STAFF, 'vocabulary-groups', 'words', 'grammar-groups', 'grammar-items', 'courses'),
  ...exportsOf(STAFF, 'practice-exams', 'exam-blueprints'),
  ...exportsOf(STAFF, 'blog', 'blog-topics', 'posts', 'comments', 'abuse-reports'),
  'GET /topics': EVERYONE,
  'GET /posts': EVERYONE,
  'GET /posts/{id}': EVERYONE,
  'GET /posts/{id}/picture': EVERYONE,
  'GET /posts/{id}/comments': EVERYONE,
  'GET /admin/audit-log': ADMINS,
  'GET /admin/audit-log/{id}': ADMINS,
  'GET /admin/audit-log/export': ADMINS,
  'GET /admin/audit-actors': ADMINS,
  'GET /admin/question-reports/export': STAFF,
  'GET /admin/dashboard': ADMINS,
  'GET /admin/dashboard/ending': ADMINS,
  'GET /admin/dashboard/readiness': ADMINS,
  'GET /legal-pages/{page}': EVERYONE,
  'GET /admin/legal-pages/{page}/{language}': ADMINS,
  'PUT /admin/legal-pages/{page}/{language}': ADMINS,
  'DELETE /admin/legal-pages/{page}/{language}': ADMINS,
  'GET /profile': MEMBERS,
  'PUT /profile': MEMBERS,
  'PUT /profile/password': MEMBERS,
  'POST /profile/sign-out': MEMBERS,
  'GET /profile/export': MEMBERS,
  'POST /profile/deletion': MEMBERS,
  'GET /home': EVERYONE,
  'GET /review': MEMBERS,
  'PUT /review': ['student'],
  'DELETE /review': MEMBERS,
  'GET /admin/reviews': ADMINS,
  'GET /admin/reviews/{id}': ADMINS,
  'PUT /admin/reviews/{id}': ADMINS,
  'POST /pictures': MEMBERS,
  'POST /posts': MEMBERS,
  'PUT /posts/{id}': MEMBERS,
  'DELETE /posts/{id}': MEMBERS,
  'PUT /posts/{id}/like': MEMBERS,
  'PUT /posts/{id}/report': MEMBERS,
  'POST /posts/{id}/comments': MEMBERS,
  'PUT /comments/{id}': MEMBERS,
  'DELETE /comments/{id}': MEMBERS,
  'PUT /comments/{id}/like': MEMBERS,
  'PUT /comments/{id}/report': MEMBERS,
  'GET /notifications': MEMBERS,
  'POST /notifications/read': MEMBERS,
  'PUT /admin/members/{id}/suspension': STAFF,
  'GET /admin/posts': STAFF,
  'GET /admin/posts/{id}': STAFF,
  'PUT /admin/posts/{id}': STAFF,
  'GET /admin/comments': STAFF,
  'GET /admin/comments/{id}': STAFF,
  'PUT /admin/comments/{id}': STAFF,
  'GET /admin/abuse-reports': STAFF,
  'GET /admin/abuse-reports/{id}': STAFF,
  'PUT /admin/abuse-reports/{id}': STAFF,
  ...resource('cron', ADMINS),
  'GET /admin/cron/export': ADMINS,
  'POST /admin/cron/{id}/run': ADMINS,
  'GET /admin/cron-preview': ADMINS,
  'GET /admin/cron-runs': ADMINS,
  'GET /admin/cron-runs/export': ADMINS,
  'GET /admin/cron-runs/{id}': ADMINS,
  ...resource('blog', STAFF),
  ...resource('blog-topics', STAFF),
  ...resource('users', ADMINS),
  ...exportsOf(ADMINS, 'users', 'registrations'),
  'PUT /admin/users/{id}/suspension': ADMINS,
  'DELETE /admin/users/{id}/suspension': ADMINS,
  'POST /admin/users/{id}/invitation': ADMINS,
  'GET /admin/users/{id}/progress': ADMINS,
  'GET /admin/users/{id}/activities': ADMINS,
  'GET /admin/users/{id}/tests': ADMINS,
  'GET /admin/registrations': ADMINS,
  'GET /admin/registrations/{id}': ADMINS,
  'DELETE /admin/registrations/{id}': ADMINS,
  'POST /admin/registrations/{id}/verification': ADMINS,
  'POST /admin/imports/roster': ADMINS,
  'POST /admin/classes/{id}/roster': STAFF,
  'POST /auth/resume-registration': EVERYONE,
  'POST /auth/read-invitation': EVERYONE,
  'POST /auth/accept-invitation': EVERYONE,
  ...resource('vocabulary-groups', STAFF),
  ...resource('words', STAFF),
  ...resource('grammar-groups', STAFF),
  ...resource('grammar-items', STAFF),
  ...resource('courses', STAFF),
  'GET /classes': MEMBERS,
  'GET /classes/codes/{code}': MEMBERS,
  'POST /classes/join': ['student'],
  'DELETE /classes/{id}/membership': ['student'],
  'GET /study/assignments': MEMBERS,
  ...resource('classes', STAFF),
  ...resource('assignments', STAFF),
  ...exportsOf(STAFF, 'classes', 'assignments', 'marking'),
  'GET /admin/marking': STAFF,
  'GET /admin/marking/{id}': STAFF,
  'POST /admin/classes/{id}/code': STAFF,
  'GET /admin/classes/{id}/gradebook': STAFF,
  'GET /admin/classes/{id}/gradebook/export': STAFF,
  'GET /admin/classes/{id}/forgetting': STAFF,
  'DELETE /admin/classes/{id}/members/{memberId}': STAFF,
  'POST /admin/classes/{id}/grants': ADMINS,
  'POST /admin/assignments/{id}/resits': STAFF,
  'PUT /admin/sentences/{id}/mark': STAFF,
};

test('the table and the samples name every registered route, and no other', () => {
  const registered = routes.map(({ key }) => key).toSorted();
  expect(Object.keys(MAY).toSorted()).toEqual(registered);
  expect(Object.keys(SAMPLES).toSorted()).toEqual(registered);
});

const clientOf = (who: (typeof EVERYONE)[number]) =>
  who === 'anonymous' ? Promise.resolve(app.anonymous) : app.signIn(who);

const bystanders = new Map<string, Awaited<ReturnType<typeof app.signIn>> & { since: Date }>();

/** One user of each role takes the refusals, until a sample moves the clock or erases them. */
async function bystander(who: (typeof EVERYONE)[number]) {
  if (who === 'anonymous') return app.anonymous;
  const last = bystanders.get(who);
  const isAsMade =
    last?.since === app.now() && (await app.rows('users', { email: last.email })).length > 0;
  if (!isAsMade) bystanders.set(who, { ...(await app.signIn(who)), since: app.now() });
  return bystanders.get(who)!;
}

describe.each(routes)('$key', ({ key, endpoint }) => {
  const [lowest, ...higher] = EVERYONE.filter((who) => MAY[key]?.includes(who));
  const prepare = async (who: (typeof EVERYONE)[number]) => {
    const client = await clientOf(who);
    return { client, sample: await SAMPLES[key](app, client) };
  };
  // A refusal changes nothing, so the same request must still work afterwards.
  let first: Awaited<ReturnType<typeof prepare>>;
  beforeAll(async () => void (first = await prepare(lowest)));

  test.each(EVERYONE.filter((who) => !MAY[key]?.includes(who)))('refuses %s', async (who) => {
    await requestFor(await bystander(who), key, first.sample).expect(
      refusal(who === 'anonymous' ? 'unauthenticated' : 'forbidden'),
    );
  });

  test.each([lowest, ...someOf(higher, 1, key)])('serves %s', async (who) => {
    const { client, sample } = who === lowest ? first : await prepare(who);
    const { status, body } = await requestFor(client, key, sample);
    expect({ status, refusal: body.errors ?? body.message }).toEqual({
      status: endpoint.status ?? 200,
    });
    // Parsing drops what the contract does not name, so nothing else may leave.
    const declared =
      endpoint.response === download || key === 'GET /openapi.json'
        ? body
        : endpoint.status === 204
          ? {}
          : endpoint.response.parse(body);
    expect(body).toEqual(declared);
  });
});
