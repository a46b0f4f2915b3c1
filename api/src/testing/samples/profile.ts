import { randomUUID } from 'node:crypto';
import { makeGroup } from '../factories';
import { uploadPicture } from '../sidewalk';
import { PASSWORD, type TestApp } from '../test-app';
import { bare, type Maker, readOnly, withId } from './sample';

const REVIEW = { rating: 5, body: 'Short daily rounds.' };

async function study(app: TestApp, client: TestApp['anonymous']) {
  const { words } = await makeGroup(app, {
    free: true,
    words: [{ word: '물', meanings: { vi: 'nước' } }],
  });
  await client.post('/study/answers', {
    id: randomUUID(),
    itemId: words[0].id,
    exercise: 'flashcard',
    given: 'good',
  });
}

async function aReview(app: TestApp) {
  const student = await app.signIn('student');
  await study(app, student);
  await student.put('/review', REVIEW).expect(200);
  return student;
}

export const PROFILE_SAMPLES: Record<string, Maker> = {
  'GET /profile': bare,
  'PUT /profile': async (_app, caller) => ({
    body: {
      fullName: 'Lê An',
      birthday: '2001-05-01',
      country: 'VN',
      phone: '0912345678',
      bio: 'Hello',
      displayName: 'An',
      learningLanguage: 'en',
      avatarId: (await uploadPicture(caller)).id,
      ranked: false,
    },
  }),
  'PUT /profile/password': () => ({
    body: { currentPassword: PASSWORD, newPassword: 'Other-horse2' },
  }),
  'POST /profile/sign-out': bare,
  'GET /profile/export': bare,
  'POST /profile/deletion': async (app) => {
    await app.signIn('superAdmin');
    return { body: { password: PASSWORD } };
  },
  'GET /home': bare,
  'GET /review': bare,
  'PUT /review': async (app, caller) => {
    await study(app, caller);
    return { body: REVIEW };
  },
  'DELETE /review': bare,
  ...readOnly('reviews', aReview),
  'PUT /admin/reviews/{id}': withId(aReview, { status: 'approved' }),
};
