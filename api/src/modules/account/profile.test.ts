import mongoose from 'mongoose';
import { beforeEach, expect, test } from 'vitest';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { openShop } from '../../testing/shop';
import { post, uploadPicture } from '../../testing/sidewalk';
import { PASSWORD, refusal, testApp } from '../../testing/test-app';
import { PERSONAL_COLLECTIONS } from './export-service';

const app = testApp();
let learner;
beforeEach(async () => {
  learner = await newLearner(app);
});

test.each([
  'Nguyễn Thị Hồng',
  'Nguyễn Thị Hồng'.normalize('NFD'),
  "H'Hen Niê",
  'H’Hen Niê',
  '김민수',
  'Mary-Jane O. Smith',
])('%s is a name', async (fullName) => {
  expect((await learner.put('/profile', { fullName }).expect(200)).body.fullName).toBe(
    fullName.normalize('NFC'),
  );
});

test.each([
  { fullName: '' },
  { fullName: 'A' },
  { fullName: 'A'.repeat(101) },
  { fullName: 'An 2' },
  { fullName: '<b>An</b>' },
  { fullName: '--' },
  { birthday: '' },
  { birthday: '2001-02-29' },
  { birthday: '2027-03-02' },
  { birthday: '2001-05-01T00:00:00Z' },
  { country: 'FR' },
  { phone: '091234567' },
  { phone: '0912345678901234' },
  { phone: '09123456ab' },
  { phone: '----------' },
  { bio: 'x'.repeat(201) },
  { avatarId: '0'.repeat(24) },
])('%j is refused by its field', async (fields) => {
  const { body } = await learner.put('/profile', fields).expect(refusal('validation_failed'));
  expect(Object.keys(body.errors)).toEqual(Object.keys(fields));
});

test('details are kept as typed in any time zone, and no role or address comes with them', async () => {
  const details = {
    birthday: '2000-01-01',
    country: 'VN',
    phone: '+84 912 345 678',
    bio: '<i>Xin chào</i>',
  };
  await learner
    .put('/profile', { ...details, role: 'admin', email: 'other@example.com' })
    .expect(200);
  await learner.put('/study/preferences', { timeZone: 'America/Los_Angeles' }).expect(200);
  expect((await learner.get('/profile')).body).toMatchObject({
    ...details,
    role: 'student',
    email: learner.email,
  });
});

test('a new password needs the old one, differs from it, and ends the other logins', async () => {
  const other = app.client(learner.token);
  await learner.signInAgain();
  const change = (currentPassword: string, newPassword: string) =>
    learner.put('/profile/password', { currentPassword, newPassword });
  expect((await change('Wrong-guess1', 'Other-horse2')).body.errors).toHaveProperty(
    'currentPassword',
  );
  expect((await change(PASSWORD, PASSWORD)).body.errors).toHaveProperty('newPassword');
  await change(PASSWORD, 'Other-horse2').expect(200);
  await other.get('/profile').expect(refusal('unauthenticated'));
  const { body } = await app.anonymous
    .post('/auth/login', { email: learner.email, password: 'Other-horse2' })
    .expect(200);
  await learner.post('/profile/sign-out').expect(200);
  for (const device of [learner, app.client(body.token)])
    await device.get('/profile').expect(refusal('unauthenticated'));
});

test("the download holds the learner's own data, and deleting leaves only payments and nameless posts", async () => {
  const [{ words }, shop, someone] = [
    await makeGroup(app),
    await openShop(app),
    await newLearner(app),
  ];
  for (const one of [learner, someone]) await one.rate(words[0]);
  await shop.buy(learner);
  const [written, avatar] = [await post(learner), await uploadPicture(learner)];
  await learner.put('/profile', { avatarId: avatar.id, phone: '0912345678' }).expect(200);
  await learner.put('/review', { rating: 5, body: 'It works on my phone.' }).expect(200);
  const { body: data, text } = await learner.get('/profile/export').expect(200);
  expect(data).toMatchObject({
    profile: { email: learner.email, phone: '0912345678' },
    answers: [{ given: 'good' }],
    payments: [{ amount: 99_000 }],
    posts: [{ title: written.title }],
    reviews: [{ rating: 5 }],
  });
  expect(text).not.toMatch(new RegExp(`argon2|${someone.id}`));

  await learner
    .post('/profile/deletion', { password: 'Wrong-guess1' })
    .expect(refusal('validation_failed'));
  await learner.post('/profile/deletion', { password: PASSWORD }).expect(200);
  await learner.get('/profile').expect(refusal('unauthenticated'));
  await app.anonymous.get(avatar.url.replace('/api', '')).expect(refusal('not_found'));
  const left = [];
  for (const [name, owner] of Object.entries(PERSONAL_COLLECTIONS))
    if ((await app.rows(name, { [owner]: new mongoose.Types.ObjectId(learner.id) })).length > 0)
      left.push(name);
  expect(left).toEqual(['periods', 'orders', 'payments']);
});

test('no collection that names a person is forgotten by the download', () => {
  const personal = Object.values(mongoose.models)
    .filter(({ schema }) => schema.path('userId') ?? schema.path('authorId'))
    .map(({ collection }) => collection.name);
  // Logins are secrets, and a report on a post is its complainants' data.
  expect(personal.filter((name) => !(name in PERSONAL_COLLECTIONS)).toSorted()).toEqual([
    'abusereports',
    'logins',
  ]);
});

test("an admin sees a learner's details, and the learner's login names their picture", async () => {
  const details = { birthday: '2001-01-01', country: 'KR', phone: '0912345678', bio: 'Hello' };
  const { id: avatarId } = await uploadPicture(learner);
  await learner.put('/profile', { ...details, avatarId }).expect(200);
  const admin = await app.signIn('admin');
  expect((await admin.get(`/admin/users/${learner.id}`)).body).toMatchObject(details);
  expect((await learner.get('/auth/user-info')).body.avatarUrl).toContain(avatarId);
});
