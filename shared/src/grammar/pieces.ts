import { stemOf } from '../korean/conjugate';
import { ENDINGS } from '../korean/endings';
import type { Slot } from '../korean/known-stems';
import { isFormOf } from '../korean/predicate-form';
import { NOUN, product, readNotation, type Token, VERB } from './notation';

/** One step of a Korean pattern. `text` is decomposed, so that ㄹ can be part of a syllable. */
export interface Piece {
  /** An ending joins a verb and a particle joins a noun. A predicate is a stem, in any of its forms. */
  kind: 'ending' | 'particle' | 'word' | 'predicate';
  text: string;
  slot?: Slot;
  /** Any number of words may come before it. */
  isDetached?: boolean;
}

const PARTICLES = new Set(
  `이 가 을 를 은 는 와 과 의 에 에서 에게 에게서 한테 한테서 께 께서 께서는 로 으로 로서 으로서 로써 으로써 로부터 으로부터 도 만 부터 까지 보다 처럼
  만큼 마다 밖에 하고 랑 이랑 나 이나 든지 이든지 라도 이라도 조차 마저 뿐 대로 쯤 씩 에는 에도 에다가 이야말로 야말로 치고 커녕 은커녕 는커녕
  이다 입니다 입니까 이에요 예요 이었어요 였어요 이라고 라고 이라서 라서 이라는 라는`.split(/\s+/),
);
/** Alone, these are taken for endings. */
const ALSO_ENDINGS = /^[은는을나]$/;
const HELPERS = ['있', '없', '싶', '하', '되', '않', '보', '주', '같', '알', '모르', '아니', '가'];
const JOINED_HELPER =
  /^(.+?)((?:싶|있|없|않|못하|하|되|보|주|지|버리|놓|두|드리)다|거예요|것이다|때문에)$/;
const FINALS: Record<string, string> = { ㄴ: 'ᆫ', ㄹ: 'ᆯ', ㅁ: 'ᆷ', ㅂ: 'ᆸ', ㅆ: 'ᆻ' };

const letters = (text: string): string =>
  text.replace(/[ㄴㄹㅁㅂㅆ]/g, (letter) => FINALS[letter] ?? letter).normalize('NFD');

function endingOf(form: string): Piece {
  const ending = (slot: Slot, text: string): Piece => ({ kind: 'ending', slot, text });
  const text = letters(form.replace(/(?<=[았었였겠]|^으?시)다$/, ''));
  if (/^[아어여해았었였했]/.test(form)) return ending('eo', text.slice(2));
  if (/^(ㅂ니|스ㅂ니|습니|ㄴ다|느ㄴ다|는다)/.test(form)) return ending('beforeN', text);
  const bare = /^[으은을음읍]/.test(form) ? text.slice(2) : text;
  if (/^(면|며|므로|러|려)/.test(bare.normalize('NFC'))) return ending('beforeM', bare);
  if (bare !== text || /^([ㄱ-ㅎ]|니까|세요|시|십시)/.test(form)) return ending('eu', bare);
  return ending(/^[는느네나니냐]/.test(form) ? 'beforeN' : 'plain', text);
}

function wordOf(form: string): Piece {
  // The copula after these nouns takes many forms, as after any other.
  const noun = form.match(
    /^(중|편|때문|법|모양|길|셈|마련|뿐|생각|예정|계획)(이다|이에요|입니다)$/,
  )?.[1];
  if (noun) return { kind: 'word', text: letters(noun) };
  const stem =
    stemOf(form) ??
    (/(?<!세)요$|니다$/.test(form) ? HELPERS.find((one) => isFormOf(form, one)) : undefined);
  return stem && stem !== '것이'
    ? { kind: 'predicate', text: stem }
    : { kind: 'word', text: letters(form) };
}

function kindOf({ forms, lead, isApart }: Token, at: number, count: number): Piece['kind'] {
  if (at > 0 && !lead) return 'word';
  const areParticles = forms.every((form) => PARTICLES.has(form));
  if (lead === NOUN)
    return areParticles || (!isApart && !/^(때|동안|전|후|중|덕분)/.test(forms[0] ?? ''))
      ? 'particle'
      : 'word';
  const mayBeEnding =
    forms.every((form) => ALSO_ENDINGS.test(form)) &&
    (forms.length === 1 || (count > 1 && at === 0 && lead === '-'));
  if (lead !== VERB && areParticles && !mayBeEnding) return 'particle';
  const looksLikeEnding = forms.some(
    (form) =>
      /^([ㄱ-ㅎ으았었겠]|습니|[아어][서요도야]?$|[은을]$)/.test(form) ||
      ENDINGS.plain.test(letters(form)) ||
      ENDINGS.beforeN.test(letters(form)),
  );
  return lead === VERB || lead === '-' || looksLikeEnding ? 'ending' : 'word';
}

function piecesOf(form: string, kind: Piece['kind']): Piece[] {
  if (kind === 'particle') return [{ kind, text: letters(form) }];
  if (kind === 'word') return [wordOf(form)];
  const [, ending, helper] = form.match(JOINED_HELPER) ?? [];
  return ending && helper ? [endingOf(ending), wordOf(helper)] : [endingOf(form)];
}

/** The same for every way of writing one pattern. */
export const signatureOf = (pieces: Piece[]): string =>
  pieces.map(({ kind, slot, text }) => `${slot ?? kind}:${text}`).join(' ');

/** Each row of pieces that counts as a use of the pattern. Empty if the title holds none. */
export function koreanPattern(title: string): Piece[][] {
  const rows = readNotation(title).flatMap((tokens) =>
    product(
      tokens.map((token, at) => {
        const kind = kindOf(token, at, tokens.length);
        // (으)나 is one ending, though its short form alone would be read as another.
        const forms = token.forms.filter(
          (form) => kind !== 'ending' || !token.forms.includes(`으${form}`),
        );
        const isDetached = at > 0 && token.lead !== '';
        return forms.map((form) =>
          piecesOf(form, kind).map((piece, index) =>
            isDetached && index === 0 ? { ...piece, isDetached } : piece,
          ),
        );
      }),
    ).map((row) => row.flat()),
  );
  return [...new Map(rows.map((row) => [signatureOf(row), row])).values()];
}
