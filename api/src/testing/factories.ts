import sharp from 'sharp';
import { newEmail, PASSWORD, type TestApp } from './test-app';

const WORDS = [
  { word: '학교', meanings: { vi: 'trường học', en: 'school' } },
  { word: '친구', meanings: { vi: 'bạn', en: 'friend' } },
  { word: '먹다', meanings: { vi: 'ăn; dùng bữa', en: 'to eat' }, partOfSpeech: 'verb' },
];

export const POINTS = [
  {
    title: '-고 싶다',
    content: 'Says what the speaker wants to do.',
    examples: [
      { text: '저는 한국에 가고 싶어요.', translations: { en: 'I want to go to Korea.' } },
    ],
  },
  {
    title: '-(으)ㄹ 수 있다',
    content: 'Says what someone is able to do.',
    examples: [{ text: '저는 김치를 [먹을 수 있어요].', accepted: ['먹을 수 있습니다'] }],
  },
];

/** Through the console's routes, and published unless told otherwise. */
async function fillGroup(
  app: TestApp,
  [groups, items]: [string, string],
  rows: object[],
  { status = 'published', ...fields }: Record<string, unknown>,
) {
  const teacher = await app.signIn('teacher');
  const { body: group } = await teacher
    .post(`/admin/${groups}`, { name: 'At school', language: 'ko', level: 'beginner', ...fields })
    .expect(201);
  const made = [];
  for (const row of rows)
    made.push(
      (await teacher.post(`/admin/${items}`, { groupId: group.id, ...row }).expect(201)).body,
    );
  await teacher.put(`/admin/${groups}/${group.id}`, { status }).expect(200);
  return { id: group.id as string, made };
}

export async function makeGroup(
  app: TestApp,
  { words = WORDS as object[], ...fields }: Record<string, unknown> & { words?: object[] } = {},
) {
  const rows = words.map((word) => ({ partOfSpeech: 'noun', ...word }));
  const { id, made } = await fillGroup(app, ['vocabulary-groups', 'words'], rows, fields);
  return { id, words: made };
}

export async function makeGrammarGroup(
  app: TestApp,
  { points = POINTS as object[], ...fields }: Record<string, unknown> & { points?: object[] } = {},
) {
  const { id, made } = await fillGroup(app, ['grammar-groups', 'grammar-items'], points, fields);
  return { id, points: made };
}

/** As many different words as are asked for. */
export const someWords = (count: number, from = 0) =>
  Array.from({ length: count }, (_, at) => ({
    word: `말${String.fromCodePoint(0xac00 + (from + at) * 28)}`,
    meanings: { en: `meaning ${from + at}` },
  }));

/** A published course of one unit. */
export async function makeCourse(app: TestApp, steps: object[], fields: object = {}) {
  const teacher = await app.signIn('teacher');
  const { body } = await teacher
    .post('/admin/courses', {
      name: 'First steps',
      level: 'beginner',
      status: 'published',
      units: [{ title: 'Unit 1', steps }],
      ...fields,
    })
    .expect(201);
  return body;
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
