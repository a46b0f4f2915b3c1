import { casesOf } from '@hangil/shared/testing/cases';
import { beforeAll, expect, test } from 'vitest';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
let learner;
beforeAll(async () => {
  learner = await newLearner(app);
});

// Model-labelled. Language, word, part of speech, sentence, verdict, note.
const SENTENCES = casesOf(`
  ko | 가다 | verb | 이 가게는 커요. | wrong | missing-target
  ko | 가다 | verb | 친구가 예뻐요. | wrong | missing-target
  ko | 가다 | verb | 우산을 가지고 왔어요. | wrong | missing-target
  ko | 가다 | verb | 내일 학교에 갈 거예요. | correct
  ko | 사다 | verb | 사과가 맛있어요. | wrong | missing-target
  ko | 사다 | verb | 저 사람은 학생이에요. | wrong | missing-target
  ko | 사다 | verb | 옷을 사고 싶어요. | correct
  ko | 자다 | verb | 한국어를 잘 해요. | wrong | missing-target
  ko | 살다 | verb | 저는 하노이에 삽니다. | correct
  ko | 살다 | verb | 저는 하노이에 살습니다. | wrong | conjugation
  ko | 듣다 | verb | 음악을 듣어요. | wrong | conjugation
  ko | 모르다 | verb | 저는 잘 모르어요. | wrong | conjugation
  ko | 모르다 | verb | 저는 잘 몰라요. | correct
  ko | 바쁘다 | adjective | 요즘 너무 바쁘어요. | wrong | conjugation
  ko | 짓다 | verb | 집을 짓어요. | wrong | conjugation
  ko | 빨갛다 | adjective | 사과가 빨갛아요. | wrong | conjugation
  ko | 돕다 | verb | 친구를 도와줬어요. | correct
  ko | 돕다 | verb | 친구를 돕아요. | wrong | conjugation
  ko | 입다 | verb | 옷을 입어요. | correct
  ko | 공부하다 | verb | 한국어 공부를 열심히 해요. | correct
  ko | 공부하다 | verb | 한국어를 공부하요. | wrong | conjugation
  ko | 날씨 | noun | 날씨가 춥어요. | wrong | conjugation
  ko | 먹다 | verb | 저는 사과을 먹어요. | wrong | particle
  ko | 학교 | noun | 학교이 커요. | wrong | particle
  ko | 학생 | noun | 저는 학생이에요. | correct
  ko | 학생 | noun | 저는 학생예요. | wrong | particle
  ko | 학생 | noun | 학생들이 많아요. | correct
  ko | 친구 | noun | 제 친구 이름은 마이예요. | correct
  ko | 친구 | noun | 친구와 아이가 마을에 살아요. | correct
  ko | 지하철 | noun | 지하철로 가요. | correct
  ko | 지하철 | noun | 지하철으로 가요. | wrong | particle
  ko | 책 | noun | 책상이 커요. | wrong | missing-target
  ko | 학교 | noun | 학교 학교 | retry | not-a-sentence
  ko | 학교 | noun | I go to 학교 | retry | not-a-sentence
  ko | 학교 | noun | Tôi đi học | retry | not-a-sentence
  ko | 학교 | noun | 저는학교에가요 | correct
  ko | 학교 | noun | gkrrydp rkdy | retry | latin-keyboard
  ko | 춥다 | adjective | 춥다 | retry | not-a-sentence
  ko | 사진을 찍다 | phrase | 공원에서 사진도 많이 찍었어요. | correct
  ko | 할 수 있다 | phrase | 저는 수영을 할 수 있어요. | correct
  ko | 개 | counter | 사과 3개를 샀어요. | correct
  ko | 병 | counter | 물 한 병만 사 주세요. | correct
  ko | 장 | counter | 죄송하지만 사진 한 장만 찍어 주세요. | correct
  ko | 빨리 | adverb | 빨리 오세요. | correct
  ko | 길다 | adjective | 길을 걷는데 다리가 길어요. | correct
  ko | 휴대폰 / 핸드폰 | noun | 핸드폰을 샀어요 | correct
  en | to eat | verb | I ate rice. | correct
  en | to eat | verb | I eated rice. | wrong | conjugation
  en | to eat | verb | The heat is great. | wrong | missing-target
  en | pick up | verb | She picked it up. | correct
  en | to eat | verb | to eat | retry | not-a-sentence
  en | apple | noun | Tôi thích ăn apple | retry | not-a-sentence
  vi | hòa bình | noun | Tôi yêu hoà bình. | correct
  vi | trường học | noun | Toi di truong hoc. | retry | missing-marks
  vi | bạn | noun | Anh ấy là bán tôi. | wrong | tone
  vi | bạn | noun | This is my friend bạn | retry | not-a-sentence
  ko | 신발 | noun | 신발을 신는 아이가 있어요. | correct
  ko | 음악 | noun | 음악을 들으러 가요. | correct
  ko | 마시다 | verb | 물를 마셔요. | wrong | particle
`);

test.each(SENTENCES)(
  'in %s, %s (%s) in “%s” is %s',
  async (language, word, partOfSpeech, given, verdict, code) => {
    const { words } = await makeGroup(app, {
      free: true,
      language,
      words: [{ word, partOfSpeech, meanings: { en: 'a word' } }],
    });
    const { body } = await learner
      .answer(words[0], given, { exercise: 'write-sentence' })
      .expect(200);
    expect([body.verdict, body.notes.map((note) => note.code)]).toEqual([
      verdict,
      code ? [code] : [],
    ]);
  },
);

const groupOf = async (...words) => (await makeGroup(app, { free: true, words })).words;

test('a retry moves no schedule, and the next go counts', async () => {
  const [father] = await groupOf(
    { word: '아버지', meanings: { vi: 'bố' } },
    { word: '아빠', meanings: { vi: 'bố' } },
  );
  await learner
    .answer(father, '아빠')
    .expect(200, { verdict: 'retry', notes: [{ code: 'synonym', given: '아빠' }], dueAt: null });
  await learner
    .answer(father, '', { exercise: 'speak' })
    .expect(200, { verdict: 'retry', notes: [], dueAt: null });
  expect((await learner.answer(father, '아버지')).body.dueAt).not.toBeNull();
});

test('a note names the syllable and the letter', async () => {
  const [daughter] = await groupOf({ word: '큰딸', meanings: { vi: 'con gái cả' } });
  expect((await learner.answer(daughter, '큰달', { exercise: 'dictation' })).body.notes).toEqual([
    {
      code: 'consonant-strength',
      kind: 'tense',
      wanted: '딸',
      given: '달',
      wantedLetter: 'ㄸ',
      givenLetter: 'ㄷ',
    },
  ]);
});

test('the example can be spoken instead of the word', async () => {
  const [water] = await groupOf({
    word: '물',
    meanings: { vi: 'nước' },
    example: '물 두 병 주세요.',
  });
  const verdictOf = async (part) =>
    (await learner.answer(water, '물 2병 주세요', { exercise: 'speak', part })).body.verdict;
  expect([await verdictOf('example'), await verdictOf('word')]).toEqual(['correct', 'wrong']);
});

test('a homograph may be either word, until a teacher says which', async () => {
  const verb = { word: '묻다', partOfSpeech: 'verb', meanings: { en: 'to ask' } };
  const [either, asking] = await groupOf(verb, { ...verb, conjugationClass: 'ㄷ' });
  const write = async (word) =>
    (await learner.answer(word, '길을 묻어요.', { exercise: 'write-sentence' })).body;
  expect((await write(either)).verdict).toBe('correct');
  expect(await write(asking)).toMatchObject({ notes: [{ code: 'conjugation', wanted: '물어요' }] });
});
