import { expect, it } from 'vitest';
import { read } from './testing/files';

const DRINKS = ['물', '차', '우유', '커피'];
const OPTIONS = 'A. 물 B. 차 C. 우유 D. 커피';
const three = (tail: string) =>
  `${[1, 2, 3].map((n) => `Câu ${n}. 뭐?\n${OPTIONS}\n`).join('')}${tail}`;

it.each([
  'Câu 7',
  'Câu 7:',
  'CÂU 7.',
  'Question 7.',
  '7.',
  '7)',
  '7번',
  '문제 7',
  '７．',
  '**Câu 7:**',
  'Câu 7 (1 điểm):',
  '[7]',
])('reads the number in "%s"', async (number) => {
  const { questions } = await read(`${number} 뭘 마셔요?\n${OPTIONS}\nĐáp án: B`);
  expect(questions).toMatchObject([{ number: 7, text: '뭘 마셔요?', options: DRINKS, correct: 1 }]);
});

it.each([
  'a) 물\nb) 차\nc) 우유\nd) 커피\nANSWER: b',
  '(A) 물\t(B) 차\t(C) 우유\t(D) 커피\n=> Chọn B',
  '①물②차③우유④커피\n정답: 2번',
  'A.물\tC.우유\nB.차\tD.커피\nĐáp án đúng là B.',
  'A. 물 C. 우유\nB. 차 D. 커피\nĐáp án: B. 차',
  'A. 물\n\n*B. 차\n\nc. 우유\n\nD. 커피',
  'A. 물 B. 차* C. 우유 D. 커피',
  '1) 물\n2) 차\n3) 우유\n4) 커피\n[정답] 2',
  'A: 물\nB: 차\nC: 우유\nD: 커피\nĐáp án: 차',
  '➀ 물 ➁ <u>차</u> ➂ 우유 ➃ 커피',
  `${OPTIONS} (Đáp án: B)`,
  `${OPTIONS}\nĐáp án:\nB`,
  `${OPTIONS}\nĐáp án: B (vì là trà)`,
  `${OPTIONS}\nĐáp án: B. Giải thích: trà\nA. sai\nC. sai`,
])('reads the options and key of %j', async (options) => {
  const { questions, problems, notices } = await read(`1. 뭐?\n${options}\n2. 또?\n${options}`);
  const question = { options: DRINKS, correct: 1 };
  expect([problems, notices]).toEqual([[], []]);
  expect(questions).toMatchObject([
    { ...question, text: '뭐?' },
    { ...question, text: '또?' },
  ]);
});

it.each([
  '가: 뭐 마셔요?\n나: ( ) 마셔요.',
  'A: 뭐 마셔요?\nB: ( ) 마셔요.',
  '고르세요.\nA. 뭐 마셔요?\nB. ( ) 마셔요.',
  '순서?\n(가) 일어나요.\n(나) 씻어요.\n(다) 마셔요.',
  '순서?\n1. 일어나요.\n2. 씻어요.\n3. 마셔요.',
  '순서?\n① 일어나요.\n② 씻어요.\n③ 마셔요.',
  '<u>음료</u>를 고르세요.\n3번 버스에서 1.5리터를 마셔요.',
  'Vitamin C. At 9 a.m. I drink ( ).',
  '( ① ) 일어나요. ( ② ) 씻어요.',
])('keeps %j in the question', async (text) => {
  const { questions, problems } = await read(
    `1. ${text}\n${OPTIONS}\n정답: A\n2. ${text}\n${OPTIONS}\n정답: A`,
  );
  expect(problems).toEqual([]);
  expect(questions).toMatchObject([
    { text, options: DRINKS },
    { text, options: DRINKS },
  ]);
});

it.each([
  'ĐÁP ÁN\n1.B 2.D 3.A',
  'Đáp án: 1B, 2D, 3A',
  '--- HẾT ---\n1B 2D 3A',
  'Answer key\n1. B\n2. D\n3. A',
  'BẢNG ĐÁP ÁN\nCâu 1: B\nCâu 2: D\nCâu 3: A',
  'Đáp án\n1 2 3\nB D A',
  'Đáp án\n1\n2\n3\nB\nD\nA',
  'Câu hỏi\t1\t2\t3\nĐáp án\tB\tD\tA',
  'Đáp án\nCâu 1: B. Câu 2: D. Câu 3: A.',
  'Câu\t1\t2\t3\nĐáp án\tB\tD\tA',
  '| Câu | 1 | 2 | 3 |\n|---|---|---|---|\n| Đáp án | B | D | A |',
  '정답표\n번호\t정답\t번호\t정답\n1\t②\t3\t①\n2\t4',
  '정답\n1. 2  2. 4  3. 1',
  '정답 및 해설\n1. ② 차예요.\n2. ④\n해설: 커피예요.\n3. 정답: ①',
  'ĐÁP ÁN VÀ GIẢI THÍCH\nCâu 1: B\nGiải thích: A. sai, C. sai\nCâu 2: Đáp án D. Vì là cà phê.\nCâu 3: A',
  `LỜI GIẢI CHI TIẾT\n${['B', 'D', 'A'].map((key, at) => `Câu ${at + 1}. 뭐?\n${OPTIONS}\nĐáp án: ${key}\n`).join('')}`,
])('reads the closing keys %j', async (keys) => {
  expect(await read(three(keys))).toMatchObject({ keys: [1, 3, 0], problems: [], notices: [] });
});

it.each([
  [`${OPTIONS}\nĐáp án: A, C`, 'conflicting_answers'],
  ['*A. 물 B. 차\nĐáp án: B', 'conflicting_answers'],
  [`${OPTIONS}\nĐáp án: A\nĐÁP ÁN\n1. B`, 'conflicting_answers'],
  ['A. 2 B. 3 C. 4\nĐáp án: 2', 'conflicting_answers'],
  [`${OPTIONS}\nĐáp án: E`, 'unknown_answer'],
  [OPTIONS, 'missing_answer'],
  ['A. <u>물</u>을 B. 차를', 'missing_answer'],
  ['A. 물\nB. 차\nD. 커피\nĐáp án: A', 'broken_options'],
  ['A. 물\nB. 차\nB. 우유\nD. 커피\nĐáp án: A', 'broken_options'],
  ['A. 물\nB. 물\nĐáp án: A', 'repeated_option'],
  ['A. 물\nB.\nC. 차\nĐáp án: A', 'empty_option'],
  ['물 차 우유\nĐáp án: A', 'no_options'],
  [`(0점)\n${OPTIONS}\nĐáp án: A`, 'bad_points'],
  [`${'가'.repeat(10_001)}\n${OPTIONS}\nĐáp án: A`, 'too_long'],
])('reports fault %# and does not guess', async (rest, code) => {
  expect(await read(`\nCâu 1. 뭐?\n${rest}`)).toMatchObject({ keys: [], problems: [`2 ${code}`] });
});

it('reports gaps, repeated numbers, stray text and keys for no question', async () => {
  const paper = `1. 뭐?\n${OPTIONS}\n메모\n3. 뭐?\n${OPTIONS}\n3. 또?\n${OPTIONS}\nĐáp án\n1A 2B 3C`;
  expect(await read(paper)).toMatchObject({
    keys: [0],
    problems: ['4 duplicate_number', '6 duplicate_number'],
    notices: ['3 stray_text', '9 key_without_question', '4 numbering_gap', '6 repeated_number'],
  });
});

it.each([
  '※ [1~2] 읽고 답하십시오.',
  'Đọc đoạn văn (1-2)',
  'Đọc và trả lời từ câu 1 đến câu 2.',
  'Questions 1–2: Read.',
  'Câu 1-2: Đọc.',
])('shares a passage under "%s"', async (range) => {
  const { questions } = await read(`${range}\n안내\n1. 조용히\n2. 깨끗이\n${three('1A 2B 3C')}`);
  const text = '안내\n1. 조용히\n2. 깨끗이';
  expect(questions.map(({ passage }) => passage?.text)).toEqual([text, text, undefined]);
});

it.each([
  ['', 'ĐÁP ÁN\nĐọc\n1C 2D\nNghe\n1A 2B'],
  ['', 'ĐÁP ÁN\nPhần I: 1A 2B\nPhần II: 1C 2D'],
  ['', 'ĐÁP ÁN\n1A 2B\n1C 2D'],
  ['Đáp án: 1A 2B\n', 'Đáp án: 1C 2D'],
])('matches keys to sections whose numbers start again (%#)', async (between, end) => {
  const two = `1. 뭐?\n남자: 물 주세요.\n${OPTIONS}\n2. 또? (0,25 điểm)\nScript: 차 주세요.\n${OPTIONS}\n`;
  const result = await read(
    `Phần I. Nghe (mỗi câu 2 điểm)\n${two}${between}Phần II. Đọc\n${two}${end}`,
  );
  expect(result).toMatchObject({ keys: [0, 1, 2, 3], notices: [] });
  expect(result.questions).toMatchObject([
    { section: { skill: 'listen' }, text: '뭐?', script: '남자: 물 주세요.', points: 2 },
    { text: '또?', script: '차 주세요.', points: 0.25 },
    { section: { skill: 'read' }, script: '', points: 1 },
    {},
  ]);
});

it('reads short answers and essays', async () => {
  const { questions, notices } = await read(
    '쓰기\n51. ( ㉠ ), ( ㉡ )\n정답: ㉠ 갑니다 / 가요 ㉡ 옵니다\n52. 200~300자로 쓰십시오. (30점)\n모범 답안: 첫 줄.\n둘째 줄.\n53. 600~700자로 쓰십시오.',
  );
  expect(questions).toMatchObject([
    { kind: 'short', accepted: [['갑니다', '가요'], ['옵니다']] },
    { kind: 'essay', points: 30, modelAnswer: '첫 줄.\n둘째 줄.' },
    { kind: 'essay' },
  ]);
  expect(notices).toEqual(['7 no_model_answer']);
});

it.each(['\n', '\n\n'])('reads Aiken, and goes on after a question with no key', async (gap) => {
  const aiken = [
    '하나\nA) 물\nB) 차\nANSWER: B',
    '둘\nA) 물\nB) 차',
    '3번 버스\n맞아요?\nA) 네\nB) 아니요\nANSWER: A',
  ];
  const { questions, problems } = await read(aiken.join(gap));
  expect(questions).toMatchObject([
    { text: '하나', correct: 1 },
    { text: '3번 버스\n맞아요?', correct: 0 },
  ]);
  expect(problems).toEqual([`${4 + gap.length} missing_answer`]);
});

it('takes neither the rules nor the title for a question', async () => {
  const paper = `ĐỀ THI\nLưu ý:\n1. Không dùng từ điển.\n2. Không nói chuyện.\n\n1. 뭐?\n${OPTIONS}\nĐáp án: C`;
  expect(await read(paper)).toMatchObject({ keys: [2], problems: [], notices: ['1 preamble'] });
});

it.each(['1.B 2.? 3.A', '1. B 2. 3. A'])('misses only the key that %j leaves out', async (keys) => {
  expect(await read(three(`ĐÁP ÁN\n${keys}`))).toMatchObject({
    keys: [1, 0],
    problems: ['3 missing_answer'],
  });
});

it('finds a question that starts on the line of the last options', async () => {
  const { questions } = await read(`Câu 1. 뭐?\n${OPTIONS} Câu 2. 또?\n${OPTIONS}\n1A 2B`);
  expect(questions).toMatchObject([{ options: DRINKS }, { text: '또?', correct: 1 }]);
});
