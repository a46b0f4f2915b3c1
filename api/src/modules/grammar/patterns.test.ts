import { PATTERN_CASES } from '@hangil/shared/grammar/pattern-cases';
import { beforeAll, expect, test } from 'vitest';
import { makeGrammarGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
let points, learner;
beforeAll(async () => {
  ({ points } = await makeGrammarGroup(app, {
    points: PATTERN_CASES.map(({ title, present }) => ({
      title,
      content: title,
      examples: present.map((text) => ({ text })),
    })),
  }));
  learner = await newLearner(app);
});

async function write(title, sentence) {
  const point = points[PATTERN_CASES.findIndex((one) => one.title === title)];
  const { body } = await learner
    .answer(point, sentence, { exercise: 'write-sentence' })
    .expect(200);
  return body.notes[0]?.code ?? body.verdict;
}

test.each(PATTERN_CASES)(
  '$title is told from its near misses',
  async ({ title, present, absent }) => {
    const wanted = [
      ...present.map((one) => [one, 'correct']),
      ...absent.map((one) => [one, 'missing-target']),
    ];
    const outcomes: string[][] = [];
    for (const [sentence] of wanted) outcomes.push([sentence, await write(title, sentence)]);
    expect(outcomes).toEqual(wanted);
  },
);

test.each([
  ['-고', '손을 헹구고 나가요', 'correct'],
  ['-고', '치마를 사고 집에 가요', 'cannot-tell'],
  ['-고', '어제 큰 사고 때문에 늦었어요', 'missing-target'],
  ['-고', '친구하고 놀아요', 'missing-target'],
  ['은/는', '손을 헹구는 사람이 있어요', 'missing-target'],
  ['-(으)ㄴ 후에', '한 시간 후에 만나요', 'missing-target'],
  ['-아/어 보다', '공을 차 보세요', 'correct'],
  ['-아/어 보다', '땅을 파 보세요', 'correct'],
  ['-아/어 보다', '무게를 한번 재 봤어요', 'correct'],
  ['-아/어 주다', '귤을 까 주세요', 'correct'],
  ['-아/어 보다', '영화를 다 봤어요', 'missing-target'],
  ['-아/어 보다', '밥을 먹을 때 봐요', 'missing-target'],
  ['V-고 싶다', '친구이 보고 싶어요', 'particle'],
  ['V-고 싶다', '날씨가 덥어서 쉬고 싶어요', 'conjugation'],
])('with the analyser, %s in %s is %s', async (title, sentence, outcome) => {
  expect(await write(title, sentence)).toBe(outcome);
});
