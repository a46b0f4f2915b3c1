import fc from 'fast-check';
import { expect, test } from 'vitest';
import { casesOf } from '../testing/cases';
import { conjugate } from './conjugate';
import { isFormOf, slipIn } from './predicate-form';

// Model-labelled. Lemma, verb or adjective, then the forms in the order of the table.
const TABLES = casesOf(`
  먹다 | v | 먹어요 먹었어요 먹을_거예요 먹습니다 먹으니까 먹으면 먹고 먹는
  가다 | v | 가요 갔어요 갈_거예요 갑니다 가니까 가면 가고 가는
  오다 | v | 와요 왔어요 올_거예요 옵니다 오니까 오면 오고 오는
  마시다 | v | 마셔요 마셨어요 마실_거예요 마십니다 마시니까 마시면 마시고 마시는
  되다 | v | 돼요 됐어요 될_거예요 됩니다 되니까 되면 되고 되는
  쉬다 | v | 쉬어요 쉬었어요 쉴_거예요 쉽니다 쉬니까 쉬면 쉬고 쉬는
  일하다 | v | 일해요 일했어요 일할_거예요 일합니다 일하니까 일하면 일하고 일하는
  맵다 | a | 매워요 매웠어요 매울_거예요 맵습니다 매우니까 매우면 맵고 매운
  돕다 | v | 도와요 도왔어요 도울_거예요 돕습니다 도우니까 도우면 돕고 돕는
  좁다 | a | 좁아요 좁았어요 좁을_거예요 좁습니다 좁으니까 좁으면 좁고 좁은
  듣다 | v | 들어요 들었어요 들을_거예요 듣습니다 들으니까 들으면 듣고 듣는
  낫다 | a | 나아요 나았어요 나을_거예요 낫습니다 나으니까 나으면 낫고 나은
  하얗다 | a | 하얘요 하얬어요 하얄_거예요 하얗습니다 하야니까 하야면 하얗고 하얀
  그렇다 | a | 그래요 그랬어요 그럴_거예요 그렇습니다 그러니까 그러면 그렇고 그런
  좋다 | a | 좋아요 좋았어요 좋을_거예요 좋습니다 좋으니까 좋으면 좋고 좋은
  만들다 | v | 만들어요 만들었어요 만들_거예요 만듭니다 만드니까 만들면 만들고 만드는
  길다 | a | 길어요 길었어요 길_거예요 깁니다 기니까 길면 길고 긴
  모르다 | v | 몰라요 몰랐어요 모를_거예요 모릅니다 모르니까 모르면 모르고 모르는
  푸르다 | a | 푸르러요 푸르렀어요 푸를_거예요 푸릅니다 푸르니까 푸르면 푸르고 푸른
  바쁘다 | a | 바빠요 바빴어요 바쁠_거예요 바쁩니다 바쁘니까 바쁘면 바쁘고 바쁜
  푸다 | v | 퍼요 펐어요 풀_거예요 풉니다 푸니까 푸면 푸고 푸는
  맛있다 | a | 맛있어요 맛있었어요 맛있을_거예요 맛있습니다 맛있으니까 맛있으면 맛있고 맛있는
  아니다 | a | 아니에요 아니었어요 아닐_거예요 아닙니다 아니니까 아니면 아니고 아닌
  계시다 | v | 계세요 계셨어요 계실_거예요 계십니다 계시니까 계시면 계시고 계시는
  뵙다 | v | 봬요 뵀어요 뵐_거예요 뵙습니다 뵈니까 뵈면 뵙고 뵙는
`);

test.each(TABLES)('%s', (lemma, kind, forms) => {
  const expected = forms.split(' ').map((form) => form.replace('_', ' '));
  expect(Object.values(conjugate({ lemma, isAdjective: kind === 'a' }))).toEqual(expected);
});

test.each(
  casesOf(`
  흥겹다|흥겨웠어요\n아니꼽다|아니꼬웠어요\n수줍다|수줍었어요\n헤집다|헤집었어요\n사로잡다|사로잡았어요\n드러눕다|드러누웠어요
  일컫다|일컬었어요\n치닫다|치달았어요\n엿듣다|엿들었어요\n캐묻다|캐물었어요\n파묻다|파묻었어요\n북돋다|북돋았어요\n내딛다|내디뎠어요
  휘젓다|휘저었어요\n결정짓다|결정지었어요\n치솟다|치솟았어요\n시커멓다|시커멨어요\n허옇다|허옜어요\n찧다|찧었어요
  가파르다|가팔랐어요\n아우르다|아울렀어요\n다다르다|다다랐어요\n우러르다|우러렀어요\n잇따르다|잇따랐어요\n검푸르다|검푸르렀어요
  받아쓰다|받아썼어요\n가냘프다|가냘팠어요\n담그다|담갔어요\n비다|비었어요\n쬐다|쬐었어요\n얇다|얇았어요\n어쩌다|어쨌어요\n사진을 찍다|사진을 찍었어요`),
)('%s follows its class by rule', (lemma, past) => {
  expect(conjugate({ lemma, isAdjective: false }).past).toBe(past);
});

test("a teacher's class decides a homograph, unless it cannot fit", () => {
  const polite = (lemma, conjugationClass) =>
    conjugate({ lemma, isAdjective: false, conjugationClass }).polite;
  expect([polite('묻다'), polite('묻다', 'regular')]).toEqual(['물어요', '묻어요']);
  expect([polite('이르다'), polite('이르다', '러')]).toEqual(['일러요', '이르러요']);
  expect(polite('먹다', 'ㅂ')).toBe('먹어요');
});

test.each(['감사합니다', '학교', '다', 'to go'])('%s is no dictionary form', (lemma) => {
  expect(conjugate({ lemma, isAdjective: false })).toBeUndefined();
});

test('every form of any stem is recognised again, and never taken for a slip', () => {
  const syllable = fc
    .integer({ min: 0xac00, max: 0xd7a3 })
    .map((code) => String.fromCodePoint(code));
  fc.assert(
    fc.property(syllable, syllable, fc.boolean(), (first, last, isAdjective) => {
      const stem = first + last;
      const forms = Object.values(conjugate({ lemma: `${stem}다`, isAdjective })).map(
        (form) => form.split(' ')[0],
      );
      expect(forms.filter((form) => !isFormOf(form, stem) || slipIn(form, stem))).toEqual([]);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test.each(
  casesOf(
    `덥|덥었어요|더웠어요\n듣|듣으면|들으면\n살|살습니다|삽니다\n살|살는|사는\n살|살으세요|사세요\n아프|아퍼요|아파요\n빠르|빠라서|빨라서\n일하|일핬어요|일했어요`,
  ),
)('a slip in %s is mended: %s to %s', (stem, written, right) => {
  expect(slipIn(written, stem).right).toBe(right);
});
