import { normalise } from '../grading/keys';
import type { WrittenWord } from '../korean/written-words';
import { englishForms } from '../language/english';
import type { Language } from '../language/languages';
import { inOneSpelling, withoutMarks } from '../language/vietnamese';
import type { Use } from './match-korean';

/** A fixed word with its alternatives, or a place for other words. */
type Part = { words: string[] } | { open: 'any' | 'verb' | 'ing' | 'participle' };

const TERMS =
  /(?<!\p{L})(present|past|future|perfect|continuous|progressive|simple|tenses?|passive|conditionals?|clauses?|comparatives?|superlatives?|articles?|modals?|gerunds?|speech|questions?|plurals?|pronouns?|prepositions?|lesson|unit|grammar|quá khứ|hiện tại|tương lai|bị động|câu|mệnh đề|so sánh|cấu trúc|ngữ pháp|bài)(?!\p{L})/iu;
const OPEN: [RegExp, Part][] = [
  [/^(v|verb)?-?ing$/i, { open: 'ing' }],
  [/^(v3|v-?ed|pp|p2|pii)(\/.*)?$/i, { open: 'participle' }],
  [/^(v|v0|v1|verb|v-?inf|infinitive)$/i, { open: 'verb' }],
  [
    /^([A-HJ-Z]\d?(\/.*)?|…|[Aa]d[jv]\S*|[Nn]oun|sb|sth|someone|somebody|something)$/,
    { open: 'any' },
  ],
];
const NOT_A_VERB = /^(the|an?|my|your|his|her|our|their|this|that|it|.*[aeiouy].*ing)$/;
const BETWEEN = /^(not|never|always|really|also|just|already|ever|still|i|you|he|she|it|we|they)$/;
const SHORT: Record<string, string[]> = {
  m: ['am'],
  re: ['are'],
  s: ['is', 'has'],
  ve: ['have'],
  d: ['had', 'would'],
  ll: ['will'],
};
const NEGATIVE: Record<string, string> = { "won't": 'will', "can't": 'can', cannot: 'can' };

/** The parts of an English or Vietnamese pattern. Empty for a title that only describes one. */
export function latinPattern(title: string): Part[] {
  const sections = title
    .normalize('NFC')
    .replace(/past participle/gi, 'V3')
    .replace(/động từ|tính từ|danh từ|chủ ngữ|\.{2,}|[…~]|_+/giu, ' … ')
    .split(/[:()]|\s[-–—]\s|^\d+\./);
  const section = sections.find((one) => /\p{L}/u.test(one) && !TERMS.test(one)) ?? '';
  const parts = section
    .replace(/\s*\/\s*/g, '/')
    .split(/[\s+,]+/)
    .filter((token) => /[\p{L}…]/u.test(token))
    .map(
      (token): Part =>
        OPEN.find(([name]) => name.test(token))?.[1] ?? { words: token.split('/').map(normalise) },
    );
  return parts.some((part) => 'words' in part) ? parts : [];
}

function isWord(written: string, wanted: string, language: Language): boolean {
  if (language === 'vi') return inOneSpelling(written) === inOneSpelling(wanted);
  const [, short = ''] = written.split("'");
  const readings = [written, NEGATIVE[written] ?? written.replace(/n't$/, ''), SHORT[short] ?? []];
  // Other short words do not inflect: "to" is never "toes".
  const forms =
    wanted.length > 2 || /^(be|do|go)$/.test(wanted) ? englishForms(wanted, 'verb') : [wanted];
  return readings.flat().some((one) => forms.includes(one));
}

export function matchLatin(words: WrittenWord[], parts: Part[], language: Language): Use[] {
  const texts = words.map(({ text }) => normalise(text));
  const deadEnds = new Set<string>();

  function follow(index: number, at: number, loosely: boolean): number[] | undefined {
    const [part, text, key] = [parts[index], texts[at], `${index} ${at} ${loosely}`];
    if (!part) return [];
    if (text === undefined || deadEnds.has(key)) return undefined;
    const next = (): number[] | undefined => follow(index + 1, at + 1, loosely);
    const later = (): number[] | undefined => follow(index, at + 1, loosely);
    const maySkip = language === 'en' && index > 0 && BETWEEN.test(text);
    let found: number[] | undefined;
    if ('words' in part) {
      const fits = part.words.some((one) =>
        loosely ? withoutMarks(one) === text : isWord(text, one, language),
      );
      const rest = fits ? next() : undefined;
      found = rest ? [at, ...rest] : maySkip ? later() : undefined;
    } else if (part.open === 'any' || language === 'vi') found = next() ?? later();
    else if (maySkip) found = later();
    else if (part.open === 'ing') found = text.endsWith('ing') ? next() : undefined;
    else if (!NOT_A_VERB.test(text)) found = next() ?? later();
    if (!found) deadEnds.add(key);
    return found;
  }

  const start = parts.findIndex((part) => 'words' in part);
  // Vietnamese typed without its marks may be the pattern, or other words.
  return (language === 'vi' ? [false, true] : [false]).flatMap((loosely) =>
    words.flatMap((_word, at): Use | [] => {
      const places = follow(start, at, loosely);
      if (places?.[0] !== at) return [];
      const spans = places
        .filter((place) => !places.includes(place - 1))
        .map((place) => {
          const last = places.find((one) => one >= place && !places.includes(one + 1)) ?? place;
          return { start: words[place]?.start ?? 0, end: words[last]?.end ?? 0 };
        });
      // A participle cannot be told from a noun without a dictionary, unless it looks like one.
      const after = texts.slice((places.at(-1) ?? at) + 1).find((text) => !BETWEEN.test(text));
      const last = parts.at(-1);
      const needsParticiple = last && 'open' in last && last.open === 'participle';
      return {
        spans,
        isSure: !loosely && (!needsParticiple || /(ed|en|ne|wn|ght)$/.test(after ?? '')),
      };
    }),
  );
}
