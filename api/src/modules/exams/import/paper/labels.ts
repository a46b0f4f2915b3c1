import { probe } from '../styled';

const ALPHABETS = [
  'ABCDEFGH',
  'abcdefgh',
  '①②③④⑤⑥⑦⑧',
  'ⒶⒷⒸⒹⒺⒻⒼⒽ',
  'ⓐⓑⓒⓓⓔⓕⓖⓗ',
  '12345678',
  '가나다라마',
];

/** Which option a sign names, from 0. */
export const indexOfSign = (sign: string): number =>
  Math.max(...ALPHABETS.map((alphabet) => alphabet.indexOf(sign)));

export interface Label {
  index: number;
  /** The same for all labels of one list. */
  family: string;
  start: number;
  /** Where the letter or digit itself is. */
  sign: number;
  end: number;
  starred: boolean;
  /** What comes before it. After a mere space, it may be part of a sentence. */
  after: 'line' | 'gap' | 'space';
}

const LABEL =
  /([*✓✔] ?)?(?:([①-⑧Ⓐ-Ⓗⓐ-ⓗ])[.)]?|(?<![^\s*✓✔\ue000-\uefff])(?:[([]([A-Ha-h1-8가나다라마])[)\]]\.?|([A-Ha-h가나다라마]) ?(\.\)|[.):/])(?![a-z]\.)|([1-8])([.)])(?!\d)|(?<![^\t\n])([A-H])(\t| - )))/g;

function familyOf(sign: string, punctuation = ''): string {
  const alphabet = ALPHABETS.find((signs) => signs.includes(sign))?.[0] ?? '';
  // A digit's punctuation tells it from a question's number, and a colon makes a speaker.
  return alphabet === '1' || /[:/\t-]/.test(punctuation) ? alphabet + punctuation : alphabet;
}

/** All that could label an option. */
export function labelsIn(source: string): Label[] {
  const text = probe(source);
  return [...text.matchAll(LABEL)].map((match) => {
    const [whole, star = '', circled, bracketed, letter, stop, digit, digitStop, bare, gap] = match;
    const sign = circled ?? bracketed ?? letter ?? digit ?? bare ?? '';
    const before = text.slice(Math.max(0, match.index - 80), match.index);
    // In "A. one* B. two" the star belongs to the first option.
    const trailing = star !== '' && /\S$/.test(before);
    return {
      index: indexOfSign(sign),
      family: familyOf(sign, stop ?? digitStop ?? gap),
      start: match.index + (trailing ? star.length : 0),
      sign: match.index + whole.indexOf(sign),
      end: match.index + whole.length,
      starred: star !== '' && !trailing,
      after: /(^|\n)\s*([•-] ?\s*)?$/.test(before)
        ? 'line'
        : /(\t ?| {2})$/.test(before)
          ? 'gap'
          : 'space',
    };
  });
}

/** Whether such labels are nearly always options, unlike speakers, digits and (가). */
export const isUsual = ({ family }: Label): boolean => /^[Aa①Ⓐⓐ]$/.test(family);

/** The label of an option that starts this line. */
export function leadingLabel(text: string): Label | undefined {
  const [first] = labelsIn(text);
  return first?.after === 'line' && isUsual(first) ? first : undefined;
}

/** Whether a line has an option after the first, which shows that a list of them is under way. */
export function holdsOptions(text: string): boolean {
  const labels = labelsIn(text).filter((label) => isUsual(label) || label.index > 1);
  return (
    labels.filter(isUsual).length > 1 ||
    labels.some(
      ({ after, index, family }) => after === 'line' && index > 0 && !/^[1가]/.test(family),
    )
  );
}
