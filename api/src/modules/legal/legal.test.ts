import { LEGAL_PAGES } from '@hangil/shared/legal/pages';
import { beforeEach, describe, expect, test } from 'vitest';
import { applyToRegister } from '../../testing/factories';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
const CONTACT = { systemName: 'Sao Mai', email: 'hi@example.com', phone: '0912345678' };
const TERMS = '/admin/legal-pages/terms/en';
const read = async (page: string, language: string) =>
  (await app.anonymous.get(`/legal-pages/${page}?language=${language}`).expect(200)).body;

let admin;
beforeEach(async () => {
  await app.erase('legalpages');
  await app.erase('auditentries');
  await app.setting('contact_info', CONTACT);
  admin = await app.signIn('admin');
});

describe.each([
  ['en', '7 years', '72 hours', '5 to 7 working days', 'does not renew by itself'],
  ['vi', '7 năm', '72 giờ', '5 đến 7 ngày làm việc', 'không tự động gia hạn'],
  ['ko', '7년', '72시간', '영업일 기준 5~7일', '자동으로 갱신되지 않습니다'],
])('the originals in %s', (language, kept, requests, enquiries, noRenewal) => {
  test.each(LEGAL_PAGES)('%s names the school and its contacts', async (page) => {
    const { body, ...about } = await read(page, language);
    expect(about).toEqual({ page, language, updatedOn: '2024-12-15', edited: false });
    for (const value of Object.values(CONTACT)) expect(body).toContain(value);
    expect(body).not.toContain('{{');
  });

  test("make the school's commitments", async () => {
    for (const promise of [kept, requests])
      expect((await read('privacy', language)).body).toContain(promise);
    for (const promise of [enquiries, noRenewal, '24/7'])
      expect((await read('terms', language)).body).toContain(promise);
  });
});

test('a page follows Accept-Language, and is open during maintenance', async () => {
  await app.setting('maintenance_mode', true);
  const { body } = await app.anonymous.get('/legal-pages/terms').set('Accept-Language', 'ko');
  await app.setting('maintenance_mode', false);
  expect(body.language).toBe('ko');
});

test('a missing contact takes its line with it, and a name is never a placeholder', async () => {
  await app.setting('contact_info', { ...CONTACT, systemName: '$& {{email}}', phone: '' });
  await admin.put(TERMS, { body: '<b>{{school}}</b>\n- Call {{phone}}\n- Write to {{email}}' });
  expect((await read('terms', 'en')).body).toBe('<b>$& {{email}}</b>\n- Write to hi@example.com');
});

test("an edit changes one language, on the school's day, until it is restored", async () => {
  const original = await read('terms', 'en');
  // 01:00 on 2 March in Vietnam.
  app.advance(Date.parse('2027-03-01T18:00:00Z') - app.now().getTime());
  await admin.signInAgain();
  await admin.put(TERMS, { body: '# Rules of {{school}}' }).expect(200);
  app.advance(2 * 86_400_000);
  await admin.signInAgain();
  await admin.put(TERMS, { body: '# Rules of {{school}}' }).expect(200);

  expect(await read('terms', 'en')).toMatchObject({
    body: '# Rules of Sao Mai',
    updatedOn: '2027-03-02',
    edited: true,
  });
  expect((await admin.get(TERMS)).body.body).toBe('# Rules of {{school}}');
  expect((await read('terms', 'vi')).edited).toBe(false);
  expect((await read('privacy', 'en')).edited).toBe(false);

  await admin.delete(TERMS).expect(200);
  expect(await read('terms', 'en')).toEqual(original);
  expect(await app.rows('auditentries', { resource: 'legal-pages' })).toMatchObject([
    { action: 'update', actorId: admin.id, after: { body: '# Rules of {{school}}' } },
    { action: 'reset', recordId: 'terms.en', before: { body: '# Rules of {{school}}' } },
  ]);
});

test.each([' ', 'Call {{telephone}}', 'Call {{ phone }}', '{{constructor}}'])(
  '"%s" is refused',
  async (body) => {
    await admin.put(TERMS, { body }).expect(refusal('validation_failed'));
    expect((await read('terms', 'en')).edited).toBe(false);
  },
);

test('consent is recorded to the edited terms', async () => {
  const { updatedOn } = (await admin.put(TERMS, { body: 'New terms' })).body;
  const applicant = await applyToRegister(app, { acceptTerms: true });
  await app.anonymous.post('/auth/verify-registration-otp', applicant).expect(200);
  const [user] = await app.rows('users', { email: applicant.email });
  expect(user.consent.termsVersion).toBe(updatedOn);
});
