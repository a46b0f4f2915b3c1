import { addressOf, clientOf } from '../rig/clients';
import { inTurns, pick } from '../rig/in-turns';
import { type Learner, studyAnswer } from '../school/model-learners';
import type { School } from '../school/school';
import type { Floor } from './floor';
import type { Load } from './load';

export interface Row {
  name: string;
  floor: keyof Floor;
  /** The least share of the floor's rate. */
  target: number;
  prepare: (school: School, learners: Learner[]) => Promise<Load['request']> | Load['request'];
}

const PUBLIC_LISTS = [
  'vocabulary-groups',
  'grammar-groups',
  'practice-tests',
  'courses',
  'packages',
  'topics',
  'posts',
  'home',
];
const ADDRESSES = 5000;

const examAnswer: Row['prepare'] = async ({ server, examId }, learners) => {
  const sittings = await inTurns(learners, 10, async (visitor) => {
    const { id, questions } = await clientOf(server.url, visitor)(
      'POST /practice-tests/{id}/attempts',
      { params: { id: examId } },
    );
    return { visitor, id, questionIds: questions.map((question) => question.id) };
  });
  return (turn) => {
    const { visitor, id, questionIds } = pick(sittings, turn);
    const questionId = pick(questionIds, Math.floor(turn / sittings.length));
    const body = { value: turn % 4, answeredAt: new Date().toISOString() };
    return { method: 'PUT', path: `/api/attempts/${id}/answers/${questionId}`, visitor, body };
  };
};

export const ROWS: Row[] = [
  { name: 'Save an exam answer', floor: 'write', target: 0.5, prepare: examAnswer },
  {
    name: 'Study answer',
    floor: 'write',
    target: 0.3,
    prepare:
      ({ group }, learners) =>
      (turn) => ({
        method: 'POST',
        path: '/api/study/answers',
        visitor: pick(learners, turn),
        body: studyAnswer(group, turn + Math.floor(turn / learners.length), turn),
      }),
  },
  {
    name: 'Open a 50-word group',
    floor: 'fifty',
    target: 1,
    prepare:
      ({ group }, learners) =>
      (turn) => ({
        path: `/api/vocabulary-groups/${group.id}`,
        visitor: pick(learners, turn),
      }),
  },
  ...PUBLIC_LISTS.map((list): Row => ({
    name: `Public /${list}`,
    floor: 'fifty',
    target: 2,
    prepare: () => (turn) => ({
      path: `/api/${list}`,
      visitor: { address: addressOf(turn % ADDRESSES) },
    }),
  })),
  {
    name: 'Signed-in /home',
    floor: 'fifty',
    target: 2,
    prepare: (_school, learners) => (turn) => ({
      path: '/api/home',
      visitor: pick(learners, turn),
    }),
  },
];
