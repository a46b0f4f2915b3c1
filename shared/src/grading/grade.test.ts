import { expect, test } from 'vitest';
import { casesOf } from '../testing/cases';
import { gradeWord } from './grade';

// Model-labelled. Exercise, language, key, part of speech, given, verdict, note.
const CASES = casesOf(`
  type-word | ko | 금요일 | noun | 그묘일 | wrong | spelled-as-heard
  type-word | ko | 한국어 | noun | 한구거 | wrong | spelled-as-heard
  type-word | ko | 감사합니다 | phrase | 감사함니다 | wrong | spelled-as-heard
  type-word | ko | 감사 | noun | 감싸 | wrong | consonant-strength
  type-word | ko | 좋아요 | phrase | 조아요 | wrong | spelled-as-heard
  type-word | ko | 옷 | noun | 옫 | wrong | spelled-as-heard
  type-word | ko | 닭 | noun | 닥 | wrong | spelled-as-heard
  type-word | ko | 읽다 | verb | 익따 | wrong | spelled-as-heard
  type-word | ko | 앉다 | verb | 안따 | wrong | spelled-as-heard
  type-word | ko | 앉다 | verb | 안다 | wrong | final-consonant
  type-word | ko | 연락 | noun | 열락 | wrong | spelled-as-heard
  type-word | ko | 축하 | noun | 추카 | wrong | spelled-as-heard
  type-word | ko | 맛있다 | adjective | 마시따 | wrong | spelled-as-heard
  type-word | ko | 맛있다 | adjective | 마싣따 | wrong | spelled-as-heard
  type-word | ko | 식당 | noun | 식땅 | wrong | spelled-as-heard
  type-word | ko | 종로 | noun | 종노 | wrong | spelled-as-heard
  type-word | ko | 없어요 | phrase | 업서요 | wrong | spelled-as-heard
  type-word | ko | 괜찮아요 | phrase | 괜차나요 | wrong | spelled-as-heard
  type-word | ko | 토끼 | noun | 도기 | wrong | consonant-strength
  type-word | ko | 자다 | verb | 차다 | wrong | consonant-strength
  type-word | ko | 의사 | noun | 이사 | wrong | vowel
  type-word | ko | 사과 | noun | 사가 | wrong | vowel
  type-word | ko | 물 | noun | 무 | wrong | final-consonant
  type-word | ko | 아이 | noun | 아가 | wrong
  type-word | ko | 춥다 | adjective | 추워요 | retry | dictionary-form
  type-word | ko | 춥다 | adjective | 춥어요 | wrong | conjugation
  type-word | ko | 추워요 | phrase | 춥어요 | wrong | conjugation
  type-word | ko | 날씨가 더워요 | phrase | 날씨가 덥어요 | wrong | conjugation
  type-word | ko | 잘 몰라요 | phrase | 잘 모르어요 | wrong | conjugation
  type-word | ko | 공부하다 | verb | 공부했습니다 | retry | dictionary-form
  type-word | ko | 사진을 찍다 | phrase | 사진을 찍어요 | retry | dictionary-form
  type-word | ko | 가다 | verb | 안 가요 | wrong
  type-word | ko | 가다 | verb | 갔다 | retry | dictionary-form
  type-word | ko | 바다 | noun | 바요 | wrong
  type-word | ko | 친구가 와요 | phrase | 친구이 와요 | wrong | particle
  type-word | ko | 저는 학생이에요 | phrase | 저은 학생이에요 | wrong | particle
  type-word | ko | 집으로 가요 | phrase | 집로 가요 | wrong | particle
  type-word | ko | 쌀 | noun | Tkf | retry | latin-keyboard
  type-word | ko | 안녕하세요? | phrase | Dkssudgktpdy | retry | latin-keyboard
  type-word | ko | 할 수 있다 | phrase | gkf tn dlTek | retry | latin-keyboard
  type-word | ko | 학교 | noun | school | wrong
  type-word | ko | 공부(하다) | noun | 공부하다 | correct
  type-word | ko | 네, 맞아요. | phrase | 네 맞아요 | correct
  type-word | ko | 네, 맞아요. | phrase | 네 | wrong
  type-word | ko | 휴대폰 / 핸드폰 | noun | 헨드폰 | wrong | vowel
  type-word | ko | 학교 | noun | 학 교 | correct | spacing
  type-word | en | ice cream | noun | icecream | correct | spacing
  type-word | en | to go | verb | went | retry | dictionary-form
  type-word | en | to go | verb | goed | wrong | conjugation
  type-word | en | don't | verb | don’t | correct
  type-word | vi | trường học | noun | truowngf hocj | retry | latin-keyboard
  type-word | vi | đường | noun | duong | retry | missing-marks
  type-word | vi | đường | noun | đương | wrong | tone
  type-word | vi | thúy | noun | thúi | wrong
  type-word | vi | thủy | noun | thuỷ | correct
  type-word | vi | bác sĩ | noun | bác sỹ | correct
  type-word | vi | ba | noun | bà | wrong | tone
  type-word | vi | ăn | verb | an | retry | missing-marks
  type-meaning | vi | quốc gia, nước | noun | nước, quốc gia | correct
  type-meaning | vi | quốc gia, nước | noun | nước, mèo | wrong
  type-meaning | vi | bố/ba | noun | ba | correct
  type-meaning | vi | (quả, trái) táo | noun | trái táo | correct
  type-meaning | vi | (quả, trái) táo | noun | quả | wrong
  type-meaning | en | 1,000 won | noun | 1 | wrong
  type-meaning | en | bus/metro stop | noun | bus stop | correct
  type-meaning | en | eat | verb | to eat | correct
  type-meaning | en | a | other | the | wrong
  speak | ko | 만 원 | phrase | 10,000원 | correct
  speak | ko | 스무 살 | phrase | 20살 | correct
  speak | ko | 시월 구일 | phrase | 10월 9일 | correct
  speak | ko | 열두 시 | phrase | 12:00 | correct
  speak | ko | 하나 | numeral | 1 | correct
  speak | ko | 일 | numeral | 1 | correct
  speak | ko | 3개 | phrase | 세 개 | correct
  speak | ko | 이 시 | phrase | 2시 | wrong
  speak | ko | 개 | noun | 게 | correct
  speak | ko | 같이 | adverb | 가치 | correct
  speak | ko | 밥 | noun | 밤 | wrong | final-consonant
  speak | ko | 학교 | noun |  | retry
  speak | en | two cats | phrase | 2 cats | correct
  speak | vi | bạn | noun | ban | wrong | tone
  dictation | ko | 낫다 | verb | 낮다 | wrong | spelled-as-heard
  type-word | ko | 도서관 | noun | 도서관! | correct
  type-word | ko | 텔레비전 / 티비 | noun | 티비 | correct
  type-word | ko | 삼월 (3월) | noun | 삼월 | correct
  type-word | ko | 아침/저녁 식사 | noun | 저녁 식사 | correct
  type-word | ko | 아침/저녁 식사 | noun | 아침 | wrong
  type-word | ko | 밥을 먹어요 | phrase | 밥을 안 먹어요 | wrong
  type-word | ko | 학교에서 만나요 | phrase | 학교에 만나요 | wrong | particle
  type-word | ko | 굳이 | adverb | 구지 | wrong | spelled-as-heard
  type-word | ko | 새 | noun | 세 | wrong | vowel
  type-word | ko | 산 | noun | 상 | wrong | final-consonant
  type-meaning | vi | mai | noun | may | wrong
  type-meaning | vi | nhà hàng | noun | nhà | wrong
  type-meaning | en | the weather | noun | Weather. | correct
  type-meaning | en | to read | verb | to lead | wrong
  speak | ko | 다섯 시 십 분 | phrase | 5시 10분 | correct
  speak | ko | 두 명 | phrase | 3명 | wrong
  speak | ko | 잘 자요 | phrase | 잘자요. | correct
  speak | ko | 딸 | noun | 달 | wrong | consonant-strength
  speak | ko | 빛 | noun | 빚 | correct
`);

test.each(CASES)(
  '%s in %s: %s (%s) given “%s” is %s',
  (exercise, language, key, partOfSpeech, given, verdict, code) => {
    const entry =
      exercise === 'type-meaning'
        ? { word: '말', meanings: { [language]: key } }
        : { word: key, meanings: {} };
    const grade = gradeWord({ ...entry, partOfSpeech }, { exercise, given }, { language });
    expect([grade.verdict, grade.notes.map((note) => note.code)]).toEqual([
      verdict,
      code ? [code] : [],
    ]);
  },
);

const father = { word: '아버지', meanings: { vi: 'bố, cha', en: 'father' }, partOfSpeech: 'noun' };
const group = [
  father,
  { word: '아빠', meanings: { vi: 'Bố', en: 'dad' } },
  { word: '엄마', meanings: { vi: 'mẹ' } },
];
const verdictOn = (exercise, given, meaningLanguage) =>
  gradeWord(father, { exercise, given, meaningLanguage }, { language: 'ko', group }).verdict;

test('another word of the group is a synonym only if the meaning shown fits it', () => {
  expect(verdictOn('type-word', '아빠', 'vi')).toBe('retry');
  expect(verdictOn('type-word', '아빠', 'en')).toBe('wrong');
  expect(verdictOn('type-word', '엄마', 'vi')).toBe('wrong');
  expect(verdictOn('dictation', '아빠', 'vi')).toBe('wrong');
});

test('a chosen option never earns a second go', () => {
  expect(verdictOn('type-meaning', 'bo', 'vi')).toBe('retry');
  expect(verdictOn('choose-meaning', 'bo', 'vi')).toBe('wrong');
  expect(verdictOn('choose-word', 'dkqjwl', 'vi')).toBe('wrong');
});

test("the teacher's pronunciation tells what no rule can", () => {
  const passport = { word: '여권', meanings: {}, partOfSpeech: 'noun' };
  const codeOf = (entry) =>
    gradeWord(entry, { exercise: 'type-word', given: '여꿘' }, { language: 'ko' }).notes[0].code;
  expect(codeOf(passport)).toBe('consonant-strength');
  expect(codeOf({ ...passport, pronunciation: '[여ː꿘]' })).toBe('spelled-as-heard');
});
