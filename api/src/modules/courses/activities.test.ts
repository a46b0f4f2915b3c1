import { expect, test } from 'vitest';
import { makeCourse } from '../../testing/factories';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
const chart = {
  kind: 'chart',
  title: { vi: 'Phụ âm', en: 'Consonants' },
  entries: [{ text: 'ㄱ', sound: '가', hint: { en: 'Between g and k' } }, { text: '나무' }],
};
const builder = {
  kind: 'builder',
  initials: ['ㄱ', 'ㄷ'],
  vowels: ['ㅏ', 'ㅘ'],
  finals: ['ㄺ'],
  targets: ['과', '닭'],
};
const listening = { kind: 'listening', sets: [['가', '카', '까']] };
const typing = { kind: 'typing', texts: ['한국', '잘 가요.'] };
const ALL = [chart, builder, listening, typing];

const lesson = (activities?: object[]) => ({ kind: 'lesson', title: 'A', body: 'B', activities });
const lessonUrl = ({ id, units }) => `/courses/${id}/lessons/${units[0].steps[0].id}`;

test('activities reach the learner as written, and outlast a save of the whole course', async () => {
  const course = await makeCourse(app, [lesson(ALL), lesson()], { free: true });
  const [teacher, student] = [await app.signIn('teacher'), await app.signIn('student')];
  const read = async () => (await student.get(lessonUrl(course)).expect(200)).body.activities;
  expect(await read()).toEqual(ALL);

  const { units } = (await teacher.get(`/admin/courses/${course.id}`).expect(200)).body;
  expect(units[0].steps[1].activities).toEqual([]);
  units[0].steps[0].activities.reverse();
  await teacher.put(`/admin/courses/${course.id}`, { units }).expect(200);
  await teacher.put(`/admin/courses/${course.id}`, { name: 'Renamed' }).expect(200);
  expect(await read()).toEqual(ALL.toReversed());
});

test("a paid lesson's activities are in nothing that a learner without a plan can read", async () => {
  const course = await makeCourse(app, [lesson(ALL)]);
  const student = await app.signIn('student');
  await student.get(lessonUrl(course)).expect(refusal('subscription_required'));
  for (const url of ['/courses', `/courses/${course.id}`])
    expect((await student.get(url).expect(200)).text).not.toContain('나무');
});

test('an activity that could not be done is refused by its field', async () => {
  const faults: [object, string][] = [
    [{ ...chart, entries: [] }, 'entries'],
    [{ ...chart, entries: [{ text: 'ㄱ', sound: 'ga' }] }, 'entries.0.sound'],
    [{ ...builder, initials: ['ㄱ', 'ㄷ', 'ㅏ'] }, 'initials.2'],
    [{ ...builder, finals: ['ㄺ', 'ㄸ'] }, 'finals.1'],
    [{ ...builder, vowels: ['ㅏ', 'ㅘ', 'ㅏ'] }, 'vowels'],
    ...['나', '고', '각', '가가'].map((target): [object, string] => [
      { ...builder, targets: [target] },
      'targets',
    ]),
    [{ ...listening, sets: [['가']] }, 'sets.0'],
    [{ ...listening, sets: [['가', '가']] }, 'sets.0'],
    [{ ...typing, texts: ['hello'] }, 'texts.0'],
  ];
  const teacher = await app.signIn('teacher');
  for (const [activity, field] of faults) {
    const units = [{ title: 'Unit', steps: [lesson([activity])] }];
    const { body } = await teacher
      .post('/admin/courses', { name: 'Hangul', level: 'beginner', units })
      .expect(refusal('validation_failed'));
    expect(Object.keys(body.errors)).toEqual([`units.0.steps.0.activities.0.${field}`]);
  }
});
