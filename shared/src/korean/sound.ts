import { standardizePronunciation } from 'es-hangul';
import { lettersOf, tensed, withLetters } from './hangul';

/** The vowels that speakers no longer tell apart, each under the one that it is said as. */
const MERGED: Record<string, string> = { ㅐ: 'ㅔ', ㅒ: 'ㅖ', ㅗㅐ: 'ㅜㅔ', ㅗㅣ: 'ㅜㅔ' };

function standardised(run: string): string {
  try {
    // Its optional tensing is left off: it makes 감사 into 감싸, which would pass one for the other.
    const said = standardizePronunciation(run, { hardConversion: false });
    return said.length === run.length ? said : run;
  } catch {
    // It rejects some syllables that no word has, and that a learner can still type.
    return run;
  }
}

/** Moves a single final consonant onto a following vowel: 금요일 gives 그묘일. */
function linked(run: string): string {
  return Array.from(run).reduce((before, syllable) => {
    const { final } = lettersOf(before);
    const moves = lettersOf(syllable).initial === 'ㅇ' && /^[^ㅇㅎㄷㅌ]$/.test(final);
    return moves
      ? withLetters(before, { final: '' }) + withLetters(syllable, { initial: final })
      : before + syllable;
  }, '');
}

function soundOf(text: string, link: boolean): string {
  return text.replace(/[가-힣]+/g, (run) => {
    const said = standardised(link ? linked(run) : run);
    return Array.from(said, (syllable, at) => {
      const { initial, vowel, final } = lettersOf(syllable);
      const afterStop = ['ㄱ', 'ㄷ', 'ㅂ'].includes(lettersOf(said.charAt(at - 1)).final);
      const afterCluster =
        ['ㄴㅈ', 'ㄹㄱ', 'ㄹㅁ', 'ㄹㅂ', 'ㄹㅌ'].includes(lettersOf(run.charAt(at - 1)).final) &&
        lettersOf(run.charAt(at)).initial === initial;
      const glideLost = vowel === 'ㅕ' && 'ㅈㅉㅊ'.includes(initial);
      const saidAsI = vowel === 'ㅡㅣ' && lettersOf(run.charAt(at)).initial !== 'ㅇ';
      const next = tensed(lettersOf(said.charAt(at + 1)).initial);
      return withLetters(syllable, {
        // ㄷ is not heard before a tense consonant made in the same place: 있다 sounds as 이따 does.
        final: final === 'ㄷ' && /[ㄸㅆㅉ]/.test(next) ? '' : final,
        initial: afterStop || afterCluster ? tensed(initial) : initial,
        vowel: glideLost ? 'ㅓ' : saidAsI ? 'ㅣ' : vowel,
      });
    }).join('');
  });
}

/**
 * How a text may sound, syllable for syllable. For comparing only, never to show. There are two
 * ways because only a dictionary knows where ㄴ is added: in 색연필, and not in 금요일.
 */
export const soundsOf = (text: string): [string, string] => [
  soundOf(text, true),
  soundOf(text, false),
];

/** A sound without the differences that only spelling keeps: 개 and 게, 시계 and 시게. */
export function blurred(sound: string): string {
  return sound.replace(/[가-힣]/g, (syllable, at: number) => {
    const { initial, vowel } = lettersOf(syllable);
    const merged = MERGED[vowel] ?? vowel;
    if (merged === 'ㅖ' && initial !== 'ㅇ') return withLetters(syllable, { vowel: 'ㅔ' });
    return withLetters(syllable, { vowel: merged === 'ㅡㅣ' && at > 0 ? 'ㅣ' : merged });
  });
}
