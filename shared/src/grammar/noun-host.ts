// Whether what stands before a particle is really a noun.
import { particleNote } from '../grading/korean-slips';
import { LOOKALIKES } from '../korean/common-words';
import { lettersOf } from '../korean/hangul';
import { analysedStems, stemsOfWord } from '../korean/known-stems';
import { fittingParticle } from '../korean/particles';
import type { WrittenWord } from '../korean/written-words';
import { DOUBTFUL, hasParticle, type Host, SURE } from './verb-host';

/** Nouns that are spelt as a verb's stem or as its base. */
const ALSO_NOUNS =
  /^(나|저|너|입|길|신|살|안|차|자|시|피|남|적|말|달|줄|불|돌|감|배|잠|가게|마|아|우|노|사|도|파|거|물|실)$/;
/** Pronouns and titles make no verb with 하다. */
const NEVER_VERBS = /^([나너저뭐씨]|우리|저희|누구|[이그저][것거]|.+님)$/;
/** 난 and 걸 may hold a particle, or be words of their own. */
const CONTRACTING = /^([나너저뭐]|[이그저]?거|.+[에기])$/;

export function nounBefore(word: WrittenWord, noun: string, particle: string): Host | undefined {
  const { text, morphemes } = word;
  if (/^[ᆫᆯ]$/.test(particle))
    return CONTRACTING.test(noun) && (morphemes.length === 0 || hasParticle(word))
      ? DOUBTFUL
      : undefined;
  if (particle === '에' && /(이|아니)에요$/.test(text)) return undefined;
  const wanted = fittingParticle(noun, particle);
  const host: Host =
    wanted === particle
      ? SURE
      : { isSure: true, fault: particleNote({ noun, given: particle, wanted }) };
  const isTagged = morphemes.some(
    (one) =>
      one.pos.startsWith('J') && [particle, `으${particle}`, `이${particle}`].includes(one.text),
  );
  if (LOOKALIKES.has(noun + particle)) return isTagged && !host.fault ? DOUBTFUL : undefined;
  // The 로 of 집으로 is found as 으로, and the 가 of 갔다가 is part of an ending.
  if (
    /^(으로|이랑|이나|이라)/.test(noun.slice(-1) + particle) &&
    lettersOf(noun.slice(0, -1)).final
  )
    return undefined;
  if (isTagged) return host;
  const isCopula = morphemes.some(({ pos }) => pos === 'VCP');
  if (particle.length > 1 && isCopula) return host;
  // A verb may be made a noun, or take a particle: 먹기를, 느낌을, 위해서는.
  const isNominal =
    /(기|것|거|.서)$/.test(noun) || (noun.length > 1 && lettersOf(noun).final === 'ㅁ');
  const verbs = isNominal || /^(한테|에)/.test(particle) ? [] : stemsOfWord(text);
  // 친구하고 and 공부하고 differ only in meaning.
  if (particle === '하고') return NEVER_VERBS.test(noun) ? SURE : DOUBTFUL;
  if (morphemes.length > 0) {
    if (analysedStems(word).length > 0 && !hasParticle(word))
      return verbs.length > 0 || particle.length === 1 ? undefined : DOUBTFUL;
    if (particle.length > 1 && !host.fault) return verbs.length > 0 ? DOUBTFUL : SURE;
    return morphemes.length === 1 && text.length > 2 && verbs.length === 0 ? DOUBTFUL : undefined;
  }
  if (verbs.length > 0 && !/^[나저너]$/.test(noun))
    return ALSO_NOUNS.test(noun) || particle.length > 1 ? DOUBTFUL : undefined;
  // 나라는 is a noun with a particle, and 거라는 is not.
  if (noun.endsWith('라') && /^[는도]$/.test(particle) && !noun.endsWith('나라')) return DOUBTFUL;
  return host.fault && !/[을를]/.test(particle) ? { ...host, isSure: false } : host;
}
