import sharp from 'sharp';
import { newEmail, PASSWORD, type TestApp } from './test-app';

const WORDS = [
  { word: '학교', meanings: { vi: 'trường học', en: 'school' } },
  { word: '친구', meanings: { vi: 'bạn', en: 'friend' } },
  { word: '먹다', meanings: { vi: 'ăn; dùng bữa', en: 'to eat' }, partOfSpeech: 'verb' },
];

/** A group with words, made through the console's routes and published unless told otherwise. */
export async function makeGroup(
  app: TestApp,
  {
    words = WORDS as object[],
    status = 'published',
    ...fields
  }: Record<string, unknown> & { words?: object[] } = {},
) {
  const teacher = await app.signIn('teacher');
  const { body: group } = await teacher
    .post('/admin/vocabulary-groups', {
      name: 'At school',
      language: 'ko',
      level: 'beginner',
      ...fields,
    })
    .expect(201);
  const made = [];
  for (const word of words) {
    made.push(
      (
        await teacher
          .post('/admin/words', { groupId: group.id, partOfSpeech: 'noun', ...word })
          .expect(201)
      ).body,
    );
  }
  await teacher.put(`/admin/vocabulary-groups/${group.id}`, { status }).expect(200);
  return { id: group.id as string, words: made };
}

export const picture = (width = 8, height = 8) =>
  sharp({ create: { width, height, channels: 3, background: '#0f766e' } });

/** A WAV file of silence. */
export function recording(sampleBytes = 800) {
  const bytes = Buffer.alloc(44 + sampleBytes);
  bytes.write('RIFF');
  bytes.writeUInt32LE(36 + sampleBytes, 4);
  bytes.write('WAVEfmt ', 8);
  // 16 bytes of format: PCM, one channel, 8,000 samples and bytes a second, 8 bits.
  bytes.write('1000000001000100401f0000401f000001000800', 16, 'hex');
  bytes.write('data', 36);
  bytes.writeUInt32LE(sampleBytes, 40);
  return bytes;
}

/** Sends the registration form and reads the code from the mail. */
export async function applyToRegister(app: TestApp, fields: Record<string, unknown> = {}) {
  const form = { email: newEmail(), password: PASSWORD, language: 'ko', ...fields };
  const { body } = await app.anonymous.post('/auth/send-registration-otp', form).expect(200);
  const { code } = await app.mailbox.next(form.email);
  return { email: form.email, otp: code, ticket: body.ticket as string };
}

export async function resetCodeFor(app: TestApp, email: string) {
  await app.anonymous.post('/auth/forgot-password', { email }).expect(200);
  return (await app.mailbox.next(email)).code;
}

export async function resetTokenFor(app: TestApp, email: string) {
  const otp = await resetCodeFor(app, email);
  const { body } = await app.anonymous.post('/auth/verify-reset-otp', { email, otp }).expect(200);
  return body.resetToken as string;
}

/** A code that is not this one. */
export const otherThan = (code: string, step = 1) =>
  String((Number(code) + step) % 1_000_000).padStart(6, '0');
