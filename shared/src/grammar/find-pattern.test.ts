import { expect, test } from 'vitest';
import { findPattern, signaturesOf } from './find-pattern';
import { PATTERN_CASES } from './pattern-cases';

function find(title, sentence, language = 'ko', more = {}) {
  const found = findPattern({ title, pattern: '', ...more }, sentence, language);
  return found === 'unknown' ? found : found.map(({ start, end }) => sentence.slice(start, end));
}

/** Without the analyser, 의사 could be a verb. */
const DOUBTFUL = ['의사도 됐어요'];

function outcomeOf(title, sentence) {
  const found = find(title, sentence);
  return [sentence, found === 'unknown' ? found : found.length > 0];
}

test.each(PATTERN_CASES)(
  '$title is found, and its near misses are not',
  ({ title, present, absent }) => {
    expect([...present, ...absent].map((sentence) => outcomeOf(title, sentence))).toEqual([
      ...present.map((sentence) => [sentence, true]),
      ...absent.map((sentence) => [sentence, DOUBTFUL.includes(sentence) && 'unknown']),
    ]);
  },
);

test.each([
  [
    '-아/어서',
    '-아서/어서',
    '~아/어/여서',
    'A/V + 아/어서',
    '–아서 / –어서',
    '-아/-어서 (vì, nên)',
    '아/어서',
    '-아/어서 (이유)',
  ],
  [
    '-(으)면',
    'Bài 3: -(으)면',
    '제3과 -으면/면',
    'Điều kiện (-(으)면)',
    '3. V-(으)면 – nếu',
    'Động từ + (으)면',
    '-（으）면',
  ],
  [
    '-(으)ㄹ 수 있다',
    '-ㄹ/을 수 있다',
    '-(으)\u11af 수 있다',
    'V-(으)ㄹ 수 있어요',
    '-(으)ㄹ 수 있다'.normalize('NFD'),
  ],
  [
    '-(으)ㄹ 수 있다/없다',
    '-(으)ㄹ 수 있다 / 없다',
    '-(으)ㄹ 수 있다/-(으)ㄹ 수 없다',
    '-(으)ㄹ 수 있다, -(으)ㄹ 수 없다',
  ],
  ['-고 싶다', '-고 싶다 (muốn)', '동사 + 고 싶다', '-고싶다', '고 싶다', 'V고 싶다: want to'],
  ['은/는', 'N은/는', '-은/는', 'Danh từ + 은/는', '주제 조사 은/는', '은 / 는'],
  ['-았/었-', '-았/었/였-', 'Thì quá khứ -았/었-', '과거 시제 -았/었다'],
])('%s may be written in other ways', (title, ...others) => {
  const read = (one) => signaturesOf({ title: one, pattern: '' }, 'ko').sort();
  expect(read(title)).not.toEqual([]);
  expect(others.map((other) => [other, read(other)])).toEqual(
    others.map((other) => [other, read(title)]),
  );
});

test.each([
  ['-(으)ㄹ 수 있다', '저는 수영을 할 수 있어요.', ['할 수 있어요']],
  ['은/는', '🙂 저는 먹는 것이 좋아요', ['는']],
  ['(으)로', '집으로 가요', ['으로']],
  ['~부터 ~까지', '아침부터 밤까지 일해요', ['부터', '까지']],
  ['-고 싶다', '집에 가고 싶어요'.normalize('NFD'), ['가고 싶어요'.normalize('NFD')]],
  ['-고 싶다', '머리를 헹구고 싶어요', ['헹구고 싶어요']],
  ['-고 있다', '밥을 먹고. 있어요', []],
  ['-고', '머리를 헹구고 말려요', 'unknown'],
  ['을/를', '동생이 물을 마셔요', 'unknown'],
  ['N하고', '쓰레기를 수거하고 가요', 'unknown'],
  ['Thì quá khứ', '어제 갔어요', 'unknown'],
  ['ㅂ 불규칙', '날씨가 추워요', 'unknown'],
  ['자기소개', '저는 학생이에요', 'unknown'],
])('%s in %s is at %j', (title, sentence, found) => {
  expect(find(title, sentence)).toEqual(found);
});

test.each([
  ['used to + V', 'I used to swim.', 'en', ['used to']],
  ['used to + V', 'I am used to swimming.', 'en', []],
  ['be going to', "She's not going to come.", 'en', ["She's", 'going to']],
  ['be going to + V', 'We are going to the market.', 'en', []],
  ['S + have/has + V3', 'He has never eaten it.', 'en', ['has']],
  ['not only … but also', 'It is not only cheap but also good.', 'en', ['not only', 'but also']],
  ['Present perfect', 'I have eaten.', 'en', 'unknown'],
  ['Asking the way', 'Where is it?', 'en', 'unknown'],
  ['không những … mà còn …', 'Cô ấy không những đẹp mà còn giỏi.', 'vi', ['không những', 'mà còn']],
  ['không những … mà còn …', 'Cô ấy không đẹp.', 'vi', []],
  ['không những … mà còn …', 'Co ay khong nhung dep ma con gioi.', 'vi', 'unknown'],
])('%s in "%s"', (title, sentence, language, found) => {
  expect(find(title, sentence, language)).toEqual(found);
});

test('a pattern that its own examples do not show is never said to be absent', () => {
  const examples = (text) => ({ examples: [{ text, translations: {}, accepted: [] }] });
  expect(find('-고 싶다', '집에 가요', 'ko', examples('가고 싶어요'))).toEqual([]);
  expect(find('-고 싶다', '집에 가요', 'ko', examples('가고파요'))).toBe('unknown');
});

test('the pattern field is read in place of the title', () => {
  expect(find('Thì quá khứ', '어제 갔어요', 'ko', { pattern: '-았/었-' })).toEqual(['갔어요']);
});

test.each([
  '',
  '-',
  '(((',
  '/ / /',
  '(으)',
  '-(가)'.repeat(20),
  '가/나 '.repeat(25),
  '… '.repeat(30) + 'a',
])('the title "%s" finds nothing in other words', (title) => {
  for (const language of ['ko', 'en'] as const)
    expect([[], 'unknown']).toContainEqual(find(title, '책 x '.repeat(100), language));
});
