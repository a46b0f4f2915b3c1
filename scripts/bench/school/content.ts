import { readContent } from '../../seed/files';
import { vocabularyFile } from '../../seed/formats/groups';
import { numbers, pick } from '../rig/in-turns';

export type Save = (place: string, fields: object) => Promise<string>;

export interface Group {
  id: string;
  words: { id: string; word: string }[];
}

const WORDS = 50;
const TOPICS = ['16-school', '04-family', '06-places-in-town'];
const QUESTIONS = { listening: 30, reading: 40 };
const OPTIONS = ['학교에 갑니다.', '친구를 만납니다.', '책을 읽습니다.', '영화를 봅니다.'];

/** The right option of the question at this place. */
export const keyOf = (at: number): number => at % OPTIONS.length;

/** A paid group of the starter words, with every field that they have. */
export async function addGroup(save: Save, name: string): Promise<Group> {
  const id = await save('vocabulary-groups', {
    name,
    language: 'ko',
    level: 'beginner',
    free: false,
  });
  const words: Group['words'] = [];
  const models = TOPICS.flatMap(
    (topic) => readContent(`vocabulary/${topic}`, vocabularyFile).words,
  );
  for (const model of models.slice(0, WORDS))
    words.push({ word: model.word, id: await save('words', { ...model, groupId: id }) });
  await save(`vocabulary-groups/${id}`, { status: 'published' });
  return { id, words };
}

const questionsFrom = (first: number, count: number, fields: object): object[] =>
  numbers(count).map((at) => ({
    text: `${first + at + 1}. 저는 주말마다 도서관에 갑니다. 도서관은 조용하고 책이 많아서 좋습니다. 이 사람은 주말에 무엇을 합니까?`,
    options: OPTIONS.map((text) => ({ text })),
    correct: keyOf(first + at),
    points: 1,
    category: pick(['내용 일치', '중심 생각', '빈칸'], at),
    explanation: 'Câu đầu tiên cho biết người viết làm gì vào mỗi cuối tuần, và câu sau nêu lý do.',
    ...fields,
  }));

/** A paid exam of TOPIK I's size, with one time for both sections. */
export const addExam = (save: Save, name: string): Promise<string> =>
  save('practice-exams', {
    name,
    description: 'Seventy questions, for measuring.',
    type: 'custom',
    duration: 100,
    free: false,
    status: 'published',
    sections: [
      {
        name: '듣기',
        skill: 'listen',
        questions: questionsFrom(0, QUESTIONS.listening, {
          script: '여자: 주말에 보통 뭐 해요?\n남자: 도서관에 가서 책을 읽어요.',
        }),
      },
      {
        name: '읽기',
        skill: 'read',
        questions: questionsFrom(QUESTIONS.listening, QUESTIONS.reading, {}),
      },
    ],
  });
