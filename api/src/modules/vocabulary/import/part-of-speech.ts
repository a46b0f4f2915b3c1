import { searchKey } from '@hangil/shared/language/search-key';
import { PARTS_OF_SPEECH, type PartOfSpeech } from '@hangil/shared/vocabulary/constants';

const NAMES: Record<PartOfSpeech, string> = {
  noun: 'n, nouns, proper noun, bound noun, dependent noun, danh từ, danh, dt, d, danh từ riêng, danh từ phụ thuộc, 명사, 명, 고유 명사, 의존 명사, 의명',
  verb: 'v, vb, vt, vi, verbs, action verb, auxiliary verb, phrasal verb, động từ, động, đt, đgt, đg, nội động từ, ngoại động từ, trợ động từ, động từ bổ trợ, 동사, 동, 자동사, 타동사, 보조 동사',
  adjective:
    'a, adj, adjectives, descriptive verb, tính từ, tính, tt, t, hình dung từ, tính từ bổ trợ, 형용사, 형, 보조 형용사',
  adverb: 'adv, ad, adverbs, trạng từ, trạng, phó từ, phó, trt, pt, 부사, 부',
  pronoun: 'pron, pro, pn, đại từ, đại, đại danh từ, đại từ nhân xưng, 대명사, 대',
  numeral: 'num, number, số từ, số, số đếm, st, 수사, 수',
  counter:
    'classifier, measure word, counting word, unit, clf, từ chỉ đơn vị, danh từ đơn vị, danh từ chỉ đơn vị, đơn vị, đơn vị đếm, lượng từ, loại từ, 단위 명사, 단위, 분류사, 수량사',
  determiner:
    'det, article, pre-noun, adnominal, định từ, quán từ, quan hình từ, mạo từ, từ hạn định, 관형사, 관, 한정사',
  particle: 'part, ptcl, postposition, marker, trợ từ, tiểu từ, 조사, 조',
  interjection:
    'int, interj, intj, excl, exclamation, thán từ, cảm thán, cảm thán từ, từ cảm thán, 감탄사, 감',
  phrase:
    'phr, exp, expr, expression, idiom, sentence, greeting, collocation, noun phrase, verb phrase, np, vp, cụm từ, cụm, cụm danh từ, cụm động từ, thành ngữ, quán ngữ, tục ngữ, câu, biểu hiện, 구, 표현, 관용구, 관용어, 숙어, 속담, 문장',
  other:
    'conjunction, conj, preposition, prep, prefix, suffix, affix, ending, khác, liên từ, giới từ, phụ tố, tiền tố, hậu tố, 기타, 접속사, 전치사, 접사, 어미, 품사 없음',
};

const compact = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\P{L}/gu, '');

const written = PARTS_OF_SPEECH.flatMap((part) =>
  [part, ...NAMES[part].split(', ')].map((name) => [compact(name), part] as const),
);
// The marked spellings go last and win, which keeps "dt" (noun) apart from "đt" (verb).
const BY_NAME = new Map([
  ...written.map(([name, part]) => [searchKey(name), part] as const),
  ...written,
]);

/** Of several, as in `n/v` or `명사 (danh từ)`, the first that is known. */
export function readPartOfSpeech(text: string): PartOfSpeech | undefined {
  return [text, ...text.split(/[/,;&+()[\]·\n-]/)]
    .map((name) => BY_NAME.get(compact(name)))
    .find(Boolean);
}

// Only unmistakable names, since "(명)" or "(number)" may well belong to the text.
const INLINE_NAME = String.raw`[([](n|v|adj|adv|noun|verb|adjective|adverb|(?:danh|động|tính|trạng|phó) từ|명사|동사|형용사|부사)\.?[)\]]`;
const AT_END = new RegExp(String.raw`(?<=\S) ?${INLINE_NAME}$`, 'i');
const AT_START = new RegExp(String.raw`^${INLINE_NAME}:? (?=\S)`, 'i');

/** Takes the note out of `학교 (n)` or `(v) ăn`. */
export function splitPartOfSpeech(text: string): { text: string; partOfSpeech?: PartOfSpeech } {
  const [note, name] = AT_END.exec(text) ?? AT_START.exec(text) ?? [];
  if (!note || !name) return { text };
  return { text: text.replace(note, ''), partOfSpeech: readPartOfSpeech(name) };
}
