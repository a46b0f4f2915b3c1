import { expect, test } from 'vitest';
import { choicesFor } from './choices';
import { workExamples } from './examples';
import { gradeGrammar } from './grade';
import { PATTERN_CASES } from './pattern-cases';

const pointOf = (title, text, more = {}) => ({
  id: title,
  groupId: '',
  title,
  pattern: '',
  content: '',
  usage: '',
  translations: { content: {}, usage: {} },
  examples: [{ text, translations: {}, accepted: [], ...more }],
});
const worked = (point) => workExamples(point, 'ko')[0];
function graded(point, exercise, given, example?) {
  const { verdict, notes } = gradeGrammar(point, { exercise, given, example }, { language: 'ko' });
  return [verdict, notes[0]?.code, notes[0]?.kind].filter(Boolean).join(' ');
}

test.each([
  ['-(으)ㄹ 수 있다', '저는 수영을 할 수 있어요.', '할 수 있어요', '하다'],
  ['-아/어서', '날씨가 추워서 집에 있어요.', '추워서', '춥다'],
  ['-(으)면', '열심히 공부하면 돼요.', '공부하면', '공부하다'],
  ['은/는', '저는 학생이에요.', '는', undefined],
  ['-고 싶다', '머리를 헹구고 싶어요.', '고 싶어요', undefined],
  ['-(으)ㄹ 수 있다', '머리를 헹굴 수 있어요.', undefined, undefined],
  ['Thì quá khứ', '어제 밥을 [ 먹었어요 ].', '먹었어요', '먹다'],
  ['Thì quá khứ', '어제 밥을 먹었어요.', undefined, undefined],
  ['기본형', '밥을 [먹다].', '먹다', undefined],
  ['-고 싶다', '집에 가[고 싶어요].', '고 싶어요', undefined],
])('%s blanks %s at %s, with the cue %s', (title, text, answer, cue) => {
  const example = worked(pointOf(title, text));
  expect([example.answers[0], example.cue]).toEqual([answer, cue]);
});

test.each(PATTERN_CASES)(
  'the examples of $title take their own answers as right',
  ({ title, present }) => {
    const refused = present.filter((text) => {
      const point = pointOf(title, text);
      const { answers, tiles = [text] } = worked(point);
      return (
        graded(point, 'cloze', answers[0] ?? '', text) !== 'correct' ||
        graded(point, 'reorder', tiles.join(' '), text) !== 'correct'
      );
    });
    expect(refused).toEqual([]);
  },
);

test('tiles have no punctuation, and a dialogue has none at all', () => {
  expect(worked(pointOf('-고', '네, 밥을 먹고 가요.')).tiles).toEqual([
    '네',
    '밥을',
    '먹고',
    '가요',
  ]);
  expect(worked(pointOf('-고', '뭐 해요? 밥을 먹고 가요.')).tiles).toBeUndefined();
});

const want = pointOf('-고 싶다', '저는 한국에 가고 싶어요.', {
  translations: { en: 'I want to go to Korea.' },
  accepted: ['가 보고 싶어요', '한국에 저는 가고 싶어요'],
});
const cold = pointOf('-아/어서', '날씨가 추워서 집에 있어요.');
const topic = pointOf('은/는', '저는 학생이에요.');
const and = pointOf('-고', '저는 오늘 밥을 먹고 학교에 안 가요.');

test.each(
  [
    [want, 'cloze', '가 보고 싶어요', 'correct'],
    [want, 'cloze', '가고싶어요', 'correct spacing'],
    [want, 'cloze', '저는 한국에 가고 싶어요', 'correct'],
    [want, 'cloze', '한국에 저는 가고 싶어요', 'wrong'],
    [want, 'cloze', '가고 싶습니다', 'retry cannot-tell ending'],
    [want, 'cloze', '먹고 싶어요', 'wrong'],
    [want, 'cloze', 'rkrh tlvdjdy', 'retry latin-keyboard'],
    [cold, 'cloze', '춥어서', 'wrong conjugation ㅂ'],
    [cold, 'cloze', '추우니까', 'wrong'],
    [topic, 'cloze', '저는', 'correct'],
    [topic, 'cloze', '은', 'wrong particle afterVowel'],
    [want, 'reorder', '한국에 저는 가고 싶어요', 'correct'],
    [want, 'reorder', '저는 가고 한국에 싶어요', 'wrong'],
    [and, 'reorder', '오늘 저는 밥을 먹고 학교에 안 가요', 'retry cannot-tell order'],
    [and, 'reorder', '저는 오늘 학교에 먹고 밥을 안 가요', 'wrong'],
    [and, 'reorder', '저는 오늘 밥을 먹고 안 학교에 가요', 'wrong'],
    [and, 'reorder', '가요 저는 오늘 밥을 먹고 학교에 안', 'wrong'],
    [and, 'reorder', '저는 밥을 먹고 가요', 'wrong'],
    [want, 'choose-pattern', 'V-고 싶다 (muốn)', 'correct'],
    [want, 'choose-pattern', '-고 있다', 'wrong'],
    [want, 'write-sentence', '물을 마시고 싶습니다.', 'correct'],
    [want, 'write-sentence', '물을 마셔요.', 'wrong missing-target'],
    [want, 'write-sentence', '싶다', 'retry not-a-sentence'],
    [want, 'write-sentence', '-고 싶다', 'retry not-a-sentence'],
    [want, 'write-sentence', 'I want some water', 'retry not-a-sentence language'],
    [want, 'write-sentence', 'anfdmf aktlrh tlvdjdy', 'retry latin-keyboard'],
    [want, 'write-sentence', '책를 읽고 싶어요', 'wrong particle afterConsonant'],
    [cold, 'write-sentence', '방이 덥어서 나왔어요', 'wrong conjugation ㅂ'],
    [cold, 'write-sentence', '많이 먹아서 배불러요', 'wrong conjugation joining'],
    [
      pointOf('-(으)면', '가면 돼요'),
      'write-sentence',
      '밥을 먹면 좋아요',
      'wrong conjugation joining',
    ],
    [
      pointOf('-ㅂ/습니다', '갑니다'),
      'write-sentence',
      '학교에 가습니다',
      'wrong conjugation joining',
    ],
    [pointOf('Thì quá khứ', '갔어요'), 'write-sentence', '어제 갔어요', 'retry cannot-tell'],
  ].map(([point, exercise, given, grade]) => ({ point, exercise, given, grade })),
)('$exercise "$given" is $grade', ({ point, exercise, given, grade }) => {
  expect(graded(point, exercise, given)).toBe(grade);
});

test.each(['cloze', 'reorder', 'choose-pattern'])(
  '%s on an example since edited does not count',
  (exercise) => {
    expect(graded(want, exercise, '먹고 싶어요', '빵을 먹고 싶어요.')).toBe(
      'retry cannot-tell changed',
    );
  },
);

const choose = (point, others) => choicesFor(point, worked(point), others, 'ko', () => 0);

test('no distractor is in the sentence, the same pattern, or beyond telling', () => {
  const unfit = [
    topic,
    pointOf('V-고 싶어요 (muốn)', '자고 싶어요'),
    pointOf('-아/어요', '가요'),
    pointOf('Thì hiện tại', '가요'),
  ];
  expect(choose(want, unfit)).toBeUndefined();
  expect(choose(want, [...unfit, cold, pointOf('-아서/어서', '가서 봐요')])?.titles).toEqual([
    want.title,
    cold.title,
  ]);
});

test('the blank is hidden only when no distractor could fill it with the same sense', () => {
  expect(choose(want, [cold])?.hidesBlank).toBe(true);
  expect(choose(want, [cold, pointOf('-(으)ㄹ래요', '갈래요')])?.hidesBlank).toBe(false);
  expect(choose(want, [pointOf('-네요', '좋네요')])?.hidesBlank).toBe(false);
  expect(choose(pointOf('-고 싶다', '집에 가고 싶어요'), [cold])?.hidesBlank).toBe(false);
});
