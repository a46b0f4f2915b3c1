import { lettersOf } from './hangul';
import { isNoun, type WrittenWord } from './written-words';

/** After a final consonant, and after a vowel. Longer ones first, since they end in shorter ones. */
const PAIRS: [string, string][] = [
  ['이에요', '예요'],
  ['이랑', '랑'],
  ['으로', '로'],
  ['을', '를'],
  ['이', '가'],
  ['은', '는'],
  ['과', '와'],
];
const OTHERS = ['에서', '에게', '한테', '부터', '까지', '에', '의', '도'];
const PARTICLES = [...PAIRS.flat(), ...OTHERS].sort((a, b) => b.length - a.length);

/** Verb forms that look like a noun with the wrong particle: 신는 is "wearing". */
const ALSO_A_WORD = /^([신묵감안입집잡굽남담참품빗막적죽숨삼심접업]는|들를|시집가|장가)$/;

export interface ParticleSlip {
  noun: string;
  given: string;
  wanted: string;
}

/** The one of this particle's pair that the noun's last sound calls for. */
export function fittingParticle(noun: string, particle: string): string {
  const pair = PAIRS.find((one) => one.includes(particle));
  const { vowel, final } = lettersOf(noun);
  if (!pair || !vowel) return particle;
  return final && !(final === 'ㄹ' && pair[1] === '로') ? pair[0] : pair[1];
}

/** Two written words that are one noun with different particles. */
export function swappedParticle(wanted: string, given: string): ParticleSlip | undefined {
  for (const particle of PARTICLES.filter((one) => wanted.endsWith(one) && wanted !== one)) {
    const noun = wanted.slice(0, -particle.length);
    const other = given.slice(noun.length);
    if (given.startsWith(noun) && other !== particle && PARTICLES.includes(other))
      return { noun, given: other, wanted: particle };
  }
  return undefined;
}

/** Where the noun ends, as far as that can be told for sure. */
function nounsIn({ text, morphemes }: WrittenWord, known: string[]): string[] {
  const at = morphemes.findIndex(({ pos }) => pos.startsWith('J'));
  const parts = morphemes.slice(0, Math.max(at, 0));
  const noun = parts.map((one) => one.text).join('');
  const isOneNoun = parts.every(
    (one, index) =>
      (index === 0 ? isNoun(one) && one.pos !== 'NNP' : one.pos === 'XSN') ||
      (one.pos === 'NNG' && one.text.length > 1),
  );
  // An analyser cuts a word that it does not know wherever it can: 마 + 이 for the name 마이.
  const trusted = isOneNoun && !ALSO_A_WORD.test(text) && (noun.length > 1 || !text.endsWith('이'));
  const [first] = morphemes;
  const isPartOfLonger = (one: string): boolean =>
    one.length === 1 && first?.pos === 'NNG' && first.text.length > 1;
  return [
    ...known.filter((one) => !isPartOfLonger(one)),
    ...(trusted ? [noun] : []),
    // Hardly a word ends in a consonant and 를, so this one needs no analyser.
    ...(text.endsWith('를') && !ALSO_A_WORD.test(text) ? [text.slice(0, -1)] : []),
  ];
}

/** A particle that does not fit the sound before it. `known` names nouns that may be in the word. */
export function particleSlipIn(word: WrittenWord, known: string[]): ParticleSlip | undefined {
  for (const noun of nounsIn(word, known).filter((one) => one && word.text.startsWith(one))) {
    const given = word.text.slice(noun.length).replace(/(?<=로|[과와랑])[는도]$/, '');
    const wanted = fittingParticle(noun, given);
    if (wanted !== given) return { noun, given, wanted };
  }
  return undefined;
}
