import type { Piece } from './pieces';

/** Spellings that count as one, by the kind of piece and its text. */
const VARIANTS: [Piece['kind'], RegExp, string][] = [
  [
    'word',
    /^(거예요|거에요|겁니다|것이다|것입니다|거야)$/,
    '거예요 거에요 겁니다 것이다 것이에요 것이라고 것입니다 거야 거다 거죠 거였어요 거라고 거니까 건데 건가요 겁니까',
  ],
  ['word', /^(것|거)$/, '것 거 게 걸 건'],
  ['word', /^(적|리|필요|일)[이가]$/, '$1'],
  ['word', /^(때문|후|전|동안|대신|덕분|뒤|다음)에$/, '$1'],
  ['word', /^(.+)(?:세요|십시오)$/, '$1세요 $1십시오'],
  ['word', /^(.*)(?:위해|위해서|위하여)$/, '$1위해 $1위해서 $1위하여 $1위한'],
  ['word', /^(대|관|비|의|통|인)(?:해|해서|하여)$/, '$1해 $1해서 $1하여 $1한'],
  ['particle', /^는$/, '는 ᆫ'],
  ['particle', /^를$/, '를 ᆯ'],
  ['ending', /^(지요|죠)$/, '지요 죠'],
  ['ending', /^(다고|대요|다면|다는)$/, '$1 ᆫ$1 는$1'],
  ['ending', /^시$/, '시 셔 세요'],
  ['ending', /^(.*(?:ᆯ까|ᆯ래|ᆯ게|거든|잖아|군))요$/, '$1요 $1'],
  ['ending', /^(?:ᆸ|습)(니.*)$/, 'ᆸ$1 습$1'],
  ['ending', /^(?:ᆫ|는)(다.*)$/, 'ᆫ$1 는$1'],
  [
    'particle',
    /^이다$/,
    '이다 입니다 입니까 이에요 예요 이었어요 였어요 이었다 였다 이었습니다 였습니다 이야',
  ],
];

/** The decomposed spellings of a piece. */
export function shapesOf({ kind, text }: Piece): string[] {
  const composed = text.normalize('NFC');
  const variant = VARIANTS.find(([own, spelling]) => own === kind && spelling.test(composed));
  return variant ? composed.replace(variant[1], variant[2]).normalize('NFD').split(' ') : [text];
}

/** How unlikely it is that a noun only happens to look like a verb with this ending. */
export interface Evidence {
  /** The letters that the pattern fixes. A further word, or the ㅆ of the past, counts for more. */
  weight: number;
  /** Any noun could end this way and stand before the next word: 시간 후에, 영화 봐요. */
  isFaint: boolean;
  endsWord: boolean;
}

export const TELLING = 6;
const ONLY_AFTER_VERBS = /^(수|수밖에|것|거.*|겁니다|줄|적이?|듯|뻔하|텐데|테니까)$/;

export function evidenceOf(pieces: Piece[], index: number, rest: string): Evidence {
  const [own = '', next = ''] = pieces.slice(index).map(({ text }) => text.normalize('NFC'));
  return {
    weight: pieces.reduce(
      (sum, { text }, at) => sum + text.length + (at > 0 || text.startsWith('ᆻ') ? TELLING - 1 : 0),
      0,
    ),
    isFaint: /^([ᆫᆯᆷ도]|는)?$/.test(own) && !ONLY_AFTER_VERBS.test(next),
    endsWord: rest === '',
  };
}
