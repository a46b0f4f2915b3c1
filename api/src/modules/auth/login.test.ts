import jwt from 'jsonwebtoken';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();

const logIn = (email: string, password = PASSWORD, remember?: boolean) =>
  app.anonymous.post('/auth/login', { email, password, remember });
const whoAmI = (token: string) => app.client(token).get('/auth/user-info');

async function tokenOf(role: 'student' | 'teacher', remember?: boolean) {
  const { email } = await app.signIn(role);
  return (await logIn(email, PASSWORD, remember).expect(200)).body.token;
}

test('a wrong password and an unknown address get the same answer, and it is not a 401', async () => {
  const { email } = await app.signIn('student');
  const wrong = await logIn(email, 'Wrong-horse1').expect(refusal('invalid_credentials'));
  await logIn(newEmail()).expect(400, wrong.body);
});

test('a password matches however the keyboard composed its letters', async () => {
  const [email, password] = [newEmail(), 'Mật-khẩu-1'];
  const admin = await app.signIn('admin');
  await admin.post('/admin/users', { email, password, role: 'student' }).expect(201);
  await logIn(email, password.normalize('NFD')).expect(200);
});

test('logging out ends that login and no other', async () => {
  const user = await app.signIn('student');
  const { token } = (await logIn(user.email)).body;
  await app.client(token).post('/auth/logout').expect(200);
  await whoAmI(token).expect(refusal('unauthenticated'));
  await whoAmI(user.token).expect(200);
});

test('a token that this server did not sign is refused', async () => {
  const claims = jwt.decode((await app.signIn('admin')).token) as object;
  await whoAmI(jwt.sign(claims, 'another secret')).expect(refusal('unauthenticated'));
  await whoAmI(jwt.sign(claims, null, { algorithm: 'none' })).expect(refusal('unauthenticated'));
});

describe('the idle limit', () => {
  test('counts from the last use', async () => {
    const token = await tokenOf('student');
    for (const pause of [HOUR, HOUR]) {
      app.advance(pause);
      await whoAmI(token).expect(200);
    }
    app.advance(HOUR + SECOND);
    await whoAmI(token).expect(refusal('unauthenticated'));
  });

  test('follows session_timeout, and raising that revives no login that has ended', async () => {
    await app.setting('session_timeout', 120);
    const token = await tokenOf('student');
    app.advance(121 * SECOND);
    await whoAmI(token).expect(401);
    await app.setting('session_timeout', 3600);
    await whoAmI(token).expect(401);
  });

  test('is lifted for 30 days for a student who asks, and never for staff', async () => {
    const [student, teacher] = [await tokenOf('student', true), await tokenOf('teacher', true)];
    app.advance(30 * DAY - SECOND);
    await whoAmI(student).expect(200);
    await whoAmI(teacher).expect(401);
    app.advance(SECOND);
    await whoAmI(student).expect(401);
  });
});

describe('lockout', () => {
  async function fail(email: string, times: number) {
    for (let count = 0; count < times; count += 1) {
      await logIn(email, 'Wrong-horse1').expect(refusal('invalid_credentials'));
    }
  }

  test('starts at the fifth failure, and doubles from 1 to 15 minutes', async () => {
    const { email } = await app.signIn('student');
    await fail(email, 4);
    for (const minutes of [1, 2, 4, 8, 15, 15]) {
      await fail(email, 1);
      await logIn(email)
        .expect(refusal('account_locked'))
        .expect('Retry-After', `${minutes * 60}`);
      app.advance(minutes * MINUTE);
    }
    await logIn(email).expect(200);
  });

  test('is for one account, and a success clears the count', async () => {
    const [{ email }, other] = [await app.signIn('student'), await app.signIn('student')];
    await fail(email, 4);
    await logIn(email).expect(200);
    await fail(email, 5);
    await logIn(other.email).expect(200);
  });

  test('gives guesses sent at once no more verdicts than max_login_attempts', async () => {
    await app.setting('max_login_attempts', 3);
    // An address with no account locks too, or the lock would show who has one.
    const email = newEmail();
    const answers = await Promise.all(Array.from({ length: 8 }, () => logIn(email, 'Guess')));
    expect(answers.map(({ body }) => body.code as string).toSorted()).toEqual([
      ...Array(5).fill('account_locked'),
      ...Array(3).fill('invalid_credentials'),
    ]);
    await app.setting('max_login_attempts', 5);
  });
});
