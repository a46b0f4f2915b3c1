import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import { hasHangul, hasLetter } from './writing-system';

const LANGUAGE_WORDS: Record<Language, string> = {
  vi: 'vietnamese, vietnam, vi, vn, vie, tv, tiếng việt, việt, việt nam, việt ngữ, 베트남어, 베트남',
  en: 'english, en, eng, tiếng anh, anh, anh ngữ, anh văn, 영어, 영문',
  ko: 'korean, korea, hangul, hangeul, ko, kr, kor, tiếng hàn, hàn, hàn quốc, hàn ngữ, 한국어, 한글, 한국말',
};

/** Words that a header may add without saying anything. */
const FILLER_WORDS =
  'in, of, the, new, name, text, sample, required, optional, của, bằng, sang, tên, cột, minh họa, minh hoạ, bắt buộc, tùy chọn, nếu có, 필수, 선택, 새';

const LONGEST_LABEL = 80;

interface HeaderWords<Kind> {
  /** In the order of the vocabulary. */
  kinds: Kind[];
  language?: Language;
  /** Every word of the text is one that headers use. */
  exact: boolean;
}

/** Reads headers by a vocabulary that gives each kind of column its phrases, with commas between. */
export function headerReader<Kind extends string>(
  vocabulary: Record<Kind, string>,
): (text: string) => HeaderWords<Kind> {
  const known = Object.keys(vocabulary).filter((name): name is Kind => name in vocabulary);
  const written = Object.entries<string>({
    ...vocabulary,
    ...LANGUAGE_WORDS,
    filler: FILLER_WORDS,
  }).flatMap(([sense, phrases]) => phrases.split(', ').map((phrase) => [phrase, sense] as const));
  // A phrase counts with all of its Vietnamese marks or with none: "tu" is "từ", but "tủ" is not.
  const senseOf = new Map([
    ...written.map(([phrase, sense]) => [searchKey(phrase), sense] as const),
    ...written,
  ]);

  const anyPhrase = new RegExp(
    [...senseOf.keys()]
      .sort((a, b) => b.length - a.length)
      // Korean runs its words together, but 과 in 사과 is no word.
      .map((phrase) =>
        hasHangul(phrase) && !/^[과예새]$/.test(phrase) ? phrase : `(?<![^ ])${phrase}(?![^ ])`,
      )
      .join('|'),
    'g',
  );

  return (text) => {
    if (text.length > LONGEST_LABEL) return { kinds: [], exact: false };
    const words = text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ');
    const senses = (words.match(anyPhrase) ?? []).map((phrase) => senseOf.get(phrase));
    const kinds = known.filter((kind) => senses.includes(kind));
    const [language] = senses.flatMap((sense) => LANGUAGES.filter((code) => code === sense));
    // "Bài 1" is a lesson, whereas "Bài" heads the lessons.
    const isValue = kinds[0] === 'lesson' && /\d/.test(text);
    const exact =
      Boolean(kinds[0] ?? language) && !isValue && !hasLetter(words.replace(anyPhrase, ''));
    return { kinds, language, exact };
  };
}
