import { createBlueprint } from '@hangil/api/modules/exams/blueprint-service';
import { publishExam, quiz, sit } from '@hangil/api/testing/sitting';
import { testApp } from '@hangil/api/testing/test-app';
import { blueprintResource } from '@hangil/shared/exams/schemas';
import { expect, test } from 'vitest';
import blueprints from './content/blueprints.json';

const app = testApp();

/** Questions worth 1, 2, 4… and the rest, so that some of them make up any score. */
async function resultsFor(key: string, total: number, scores: number[]) {
  const { _id } = await createBlueprint(app.ctx, blueprintResource.input.parse(blueprints[key]));
  const powers = [1, 2, 4, 8, 16, 32, 64, 128].filter((power) => power * 2 <= total);
  const points = [total - powers[powers.length - 1] * 2 + 1, ...powers.toReversed()];
  const exam = await publishExam(app, { ...quiz(points), type: _id.toString() });
  const learner = await app.signIn('student', { trial: true });
  const results = [];
  for (const wanted of scores) {
    let left = wanted;
    const answers = points.map((one) => (one <= left ? ((left -= one), 0) : null));
    const { score, maxScore, result } = await (await sit(learner, exam)).hand(answers);
    expect([score, maxScore]).toEqual([wanted, total]);
    results.push(result);
  }
  return results;
}

test('TOPIK I has level 1 from 80 and level 2 from 140', async () => {
  expect(await resultsFor('topik-1', 200, [79, 80, 139, 140])).toMatchObject([
    { level: null, next: { name: '1', missing: 1 } },
    { level: '1', next: { name: '2', missing: 60 } },
    { level: '1', next: { name: '2', missing: 1 } },
    { level: '2', next: null },
  ]);
});

test('TOPIK II has levels 3 to 6 from 120, 150, 190 and 230', async () => {
  const results = await resultsFor('topik-2', 300, [119, 120, 149, 150, 189, 190, 229, 230]);
  expect(results.map(({ level }) => level)).toEqual([null, '3', '3', '4', '4', '5', '5', '6']);
});

test('EPS-TOPIK has a target and no level', async () => {
  expect(await resultsFor('eps-topik', 200, [200])).toMatchObject([
    { level: null, next: null, levels: [], target: 160 },
  ]);
});
