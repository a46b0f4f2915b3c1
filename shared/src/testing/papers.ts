const PASSAGE = 'a'.repeat(24);

export const choice = (text: string, correct: number, fields: object = {}) => ({
  text,
  options: ['에', '를', '가', '와'].map((option) => ({ text: option })),
  correct,
  ...fields,
});

/** Listening for 10 minutes, reading for 20 and writing for 30: 4 + 6 + 40 points. */
export const SECTIONS = [
  {
    name: '듣기',
    skill: 'listen',
    minutes: 10,
    questions: [
      choice('들은 조사를 고르십시오.', 0, {
        script: '여자: 어디에 가요?\n남자: 학교에 가요.',
        points: 4,
        category: '조사',
        explanation: '에 marks where someone goes.',
      }),
    ],
  },
  {
    name: '읽기',
    skill: 'read',
    minutes: 20,
    passages: [
      {
        id: PASSAGE,
        instruction: '다음을 읽고 답하십시오.',
        text: '저는 <u>친구</u>( ㉠ ) 영화( ㉡ ) 봐요.',
      },
    ],
    questions: [
      choice('㉠에 알맞은 것은?', 3, { passageId: PASSAGE, points: 3, category: '조사' }),
      choice('㉡에 알맞은 것은?', 1, { passageId: PASSAGE, points: 3, category: '빈칸' }),
    ],
  },
  {
    name: '쓰기',
    skill: 'write',
    minutes: 30,
    questions: [
      {
        kind: 'short',
        text: '내일 같이 밥을 ( ㉠ )? 제가 ( ㉡ ).',
        points: 10,
        blanks: [{ accepted: ['먹을까요', '먹을래요'] }, { accepted: ['살게요'] }],
      },
      {
        kind: 'essay',
        text: '주말에 무엇을 하는지 쓰십시오.',
        points: 30,
        minLength: 200,
        maxLength: 300,
        modelAnswer: '나는 주말마다 공원에서 자전거를 탄다.',
        rubric: [
          { name: 'Content', points: 20 },
          { name: 'Language', points: 10 },
        ],
      },
    ],
  },
];

export const EXAM = {
  name: 'Mock exam',
  description: 'Three short sections.',
  type: 'custom',
  duration: 60,
  status: 'published',
  sections: SECTIONS,
};
