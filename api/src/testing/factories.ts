import type { TestApp } from './test-app';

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
