import { type ByLanguage, LANGUAGES } from '@hangil/shared/language/languages';
import type { Entry, Written } from '../rows/entry';
import type { Example } from '../rows/examples';

export const sentenceOf = ({ text }: Example): string => text.replace(/[[\]]/g, '');

/** An example that is still there keeps the blank, answers and translations added in the console. */
function mergeExample(stated: Example, stored: Example[]): Example {
  const before =
    stored.find(({ text }) => text === stated.text) ??
    stored.find((example) => sentenceOf(example) === sentenceOf(stated));
  if (!before) return stated;
  const text = stated.text.includes('[') ? stated.text : before.text;
  return {
    text,
    translations: { ...before.translations, ...stated.translations },
    accepted:
      stated.accepted.length > 0 || text !== before.text ? stated.accepted : before.accepted,
  };
}

/** A file with only translations gives the first as the text too, and the two then change together. */
function mergeField(
  field: 'content' | 'usage',
  stated: Written,
  stored: Written,
): [string, ByLanguage] {
  const [given, before] = [stated.translations[field], stored.translations[field]];
  const twin = LANGUAGES.find((language) => before[language] === stored[field]);
  const text =
    stated[field] || (twin && given[twin]) || stored[field] || (Object.values(given)[0] ?? '');
  return [text, { ...before, ...(twin && { [twin]: text }), ...given }];
}

/** The point as it will be. What the file leaves empty stays as it is. */
export function mergePoint(entry: Entry, stored: Written): Written {
  const promotes = entry.explainedByUsage && ['', entry.usage].includes(stored.content);
  const stated = promotes ? { ...entry, content: entry.usage, usage: '' } : entry;
  const [content, contents] = mergeField('content', stated, stored);
  const [usage, usages] = mergeField('usage', stated, stored);
  const examples = stated.examples.map((example) => mergeExample(example, stored.examples));
  return {
    title: stated.title,
    pattern: stated.pattern || stored.pattern,
    content,
    usage,
    translations: { content: contents, usage: usages },
    examples: examples.length > 0 ? examples : stored.examples,
  };
}
