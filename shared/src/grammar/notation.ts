// Reads a Korean pattern as teachers write it into the plain spellings that it stands for.

const MOST_SPELLINGS = 48;
const FINALS: Record<string, string> = { ᆫ: 'ㄴ', ᆯ: 'ㄹ', ᆷ: 'ㅁ', ᆸ: 'ㅂ', ᆻ: 'ㅆ' };
const INITIALS: Record<string, string> = { ᄂ: 'ㄴ', ᄅ: 'ㄹ', ᄆ: 'ㅁ', ᄇ: 'ㅂ' };

/** Stand for the noun and for the verb or adjective that a pattern is joined to. */
export const NOUN = '①';
export const VERB = '②';

const NOUN_NAMES =
  /(?<!\p{L})(?:(?:N|DT|[Nn]oun|[Dd]anh từ)\d?(?![\p{Script=Latin}])|명사(?!형))/gu;
const VERB_NAMES =
  /(?<!\p{L})(?:(?:AV|VA|[AV](?:st)?|[Aa]dj|ĐT|TT|[Vv]erb|[Đđ]ộng từ|[Tt]ính từ)\d?(?![\p{Script=Latin}])|동사|형용사)/gu;
const TERMS =
  /\S*(?:불규칙|탈락|시제|과거|현재|미래|존댓말|높임|반말|화법|피동|사동|조사|어미|표현|문법|부정문|의문문|명령문|청유문|관형|명사형|격식|숫자)\S*/g;
/** The first letters that vary with the stem, and that a slash may list before a shared rest. */
const HEAD = /^(?:\(으\)[ㄴㄹㅂ]|\(느\)ㄴ|[아어여해았었였했ㄴㄹㅂ은을는습])/;
const EO = /^[아어여해았었였했]/;

function tidied(title: string): string {
  return title
    .normalize('NFC')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\(으\)\s+/g, '(으)')
    .replace(/[\u1100-\u11ff]/g, (letter) => FINALS[letter] ?? INITIALS[letter] ?? letter)
    .replace(/[~∼〜–—−‐‑_]/g, '-')
    .replace(/제?\s?\d+\s?(?:과|강|단원)/g, ':')
    .replace(NOUN_NAMES, NOUN)
    .replace(VERB_NAMES, VERB)
    .replace(/[①②](?:\s*[/,]\s*[①②])+/g, (names) => (names.includes(VERB) ? VERB : NOUN));
}

/** The part of a title that is the pattern, without its number, its name or its gloss. */
function patternIn(title: string): string | undefined {
  const text = tidied(title);
  if (/불규칙|탈락/.test(text)) return undefined;
  const parts = text
    .replace(TERMS, ':')
    .replace(/(?<=\S)\s+\((?![으이스느]\))([^()]*)\)\s*$/, ':$1')
    .replace(/\((?:이유|원인|순서|장소|시간|방향|수단|대조|추측|의지|경험|목적|조건)\)/g, ':')
    .replace(/(?<=[가-힣])\s+-\s+(?=[가-힣])/g, ':')
    .split(/[^가-힣ㄱ-ㅎ①②\s()/+,.…?&·-]+/)
    .map((part) =>
      part
        .replace(/^[\s).,?]+|[\s(.,?/+…]+$/g, '')
        .replace(/^\((?![으이스느]\))|(?<!\([^()]*)\)$/g, '')
        .replace(/\s+-$/, ''),
    )
    .filter((part) => /[가-힣ㄱ-ㅎ]/.test(part));
  return parts.find((part) => /[-/(①②]/.test(part)) ?? parts[0];
}

/** Whether a slash stands between two whole patterns, and not between two forms of one word. */
function separates(left: string, right: string): boolean {
  const bare = (side: string): string => side.replace(/^[\s①②+-]+/, '').trim();
  const [before, after] = [bare(left), bare(right)];
  const last = before.split('/').at(-1) ?? '';
  if (!before.includes(' '))
    if (last.replace(HEAD, '') === '' ? HEAD.test(after) : EO.test(last) && EO.test(after))
      return false;
  return (
    /^\s*[-①②]/.test(right) ||
    (before.includes(' ') && (after.includes(' ') || /^(\(으\)|[ㄱ-ㅎ]|[안못]$)/.test(after)))
  );
}

function alternativesIn(pattern: string): string[] {
  return pattern.split(/[,&·]/).flatMap((listed) => {
    const alternatives: string[] = [];
    for (const part of listed.split(/\/(?![^()]*\))/)) {
      const left = alternatives.pop();
      if (left === undefined) alternatives.push(part);
      else if (separates(left, part)) alternatives.push(left, part);
      else alternatives.push(`${left.trimEnd()}/${part.replace(/^[\s-]+/, '')}`);
    }
    return alternatives;
  });
}

/** Each way to take one item from every list. */
export const product = <Item>(lists: Item[][]): Item[][] =>
  lists.reduce<Item[][]>(
    (rows, list) =>
      rows.flatMap((row) => list.map((one) => [...row, one])).slice(0, MOST_SPELLINGS),
    [[]],
  );

/** 아/어서 gives 아서 and 어서; (이)나 gives 나 and 이나. */
function formsOf(token: string): string[] {
  const options = token.split(/\/(?![^()]*\))/).filter(Boolean);
  const last = options.at(-1) ?? '';
  const shared = HEAD.test(last) ? last.replace(HEAD, '') : '';
  return options
    .map((option) => (option.replace(HEAD, '') === '' ? option + shared : option))
    .flatMap((option) =>
      product(
        option
          .split(/\(([^()]*)\)/)
          .map((part, at) => (at % 2 === 1 ? ['', ...part.split('/')] : [part])),
      ),
    )
    .map((parts) => parts.join('').replace(/[()]/g, ''))
    .filter(Boolean);
}

/** One written word of a pattern, with each form that it may take. */
export interface Token {
  forms: string[];
  /** What the teacher put before it: `NOUN`, `VERB`, a dash, dots or nothing. */
  lead: string;
  /** A noun's or verb's mark is followed by a space, as in "N 동안". */
  isApart: boolean;
}

function tokensIn(alternative: string): Token[] {
  const found = alternative
    .replace(/\.{2,}/g, '…')
    .replace(/(?<=[았었였겠시])-(?=[가-힣])/g, '')
    .matchAll(/([^가-힣ㄱ-ㅎ(]*)([가-힣ㄱ-ㅎ(][가-힣ㄱ-ㅎ()/]*)/g);
  return [...found]
    .map(([, before = '', token = '']) => ({
      forms: formsOf(token),
      lead: before.match(/[①②](?!.*[①②])/)?.[0] ?? before.match(/[-…]/)?.[0] ?? '',
      isApart: /[①②]\s+$/.test(before),
    }))
    .filter(({ forms }) => forms.length > 0);
}

/** The alternatives that a title lists, each as its words. Empty if it holds no Korean pattern. */
export const readNotation = (title: string): Token[][] =>
  alternativesIn(patternIn(title) ?? '')
    .map(tokensIn)
    .filter((tokens) => tokens.length > 0);
