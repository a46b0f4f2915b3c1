import { plainText } from '../../../platform/sheets/plain-text';
import { excerpt } from '../../../platform/sheets/remarks';
import { type Draft, type DraftSection, newDraft, type Reading } from './draft';
import { tidy, UNSHOWN, visible } from './styled';

const SPECIAL = '~=#{}:\\';
const HIDDEN = 0xf700;

/** Puts escaped signs out of the way, so that those that remain are all syntax. */
const hideEscapes = (text: string): string =>
  text.replace(/\\([~=#{}:\\n])/g, (_, sign: string) =>
    sign === 'n' ? '\n' : String.fromCharCode(HIDDEN + SPECIAL.indexOf(sign)),
  );

function textOf(source: string): string {
  const text = source
    .replace(/^\s*\[(html|moodle|plain|markdown)\]/, '')
    .replace(/[\uf700-\uf706]/g, (sign) => SPECIAL.charAt(sign.charCodeAt(0) - HIDDEN));
  if (!/<\/\w+>|<(br|img)\b|&#?\w+;/i.test(text)) return tidy(text);
  const kept = text.replace(/<img\b[^>]*>/gi, UNSHOWN).replace(/<(\/?)u>/g, '\uf710$1\uf711');
  return plainText(kept).replace(/\uf710(\/?)\uf711/g, '<$1u>');
}

export const isGift = (text: string): boolean =>
  /(?<!\\)\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])|^\s*(::.*::|\$CATEGORY:)/m.test(text) &&
  (text.match(/(?<!\\)\{/g)?.length ?? 0) >= (text.match(/^\s*[A①][.) ]/gm)?.length ?? 0);

function readAnswers(block: string, question: string): Partial<Draft> {
  const [answers = '', general = ''] = block.split('####').map((part) => part.trim());
  const explanation = textOf(general);
  if (answers === '') return { kind: 'essay', modelAnswer: explanation };
  const [, truth, feedback = ''] = /^(T|F)(?:RUE|ALSE)?\s*(?:#(.*))?$/is.exec(answers) ?? [];
  if (truth) {
    return {
      options: /[가-힣]/.test(question)
        ? ['O', 'X']
        : /[ăâđêôơư\u1ea0-\u1ef9]/i.test(question)
          ? ['Đúng', 'Sai']
          : ['True', 'False'],
      marked: [truth.toUpperCase() === 'T' ? 0 : 1],
      explanation: explanation || textOf(feedback.replaceAll('#', '\n')),
    };
  }
  if (answers.startsWith('#')) {
    const exact = /^#\s*=?(-?[\d.]+)(:0)?\s*(#[^=]*)?$/.exec(answers)?.[1];
    return exact && !exact.includes('..')
      ? { accepted: [exact], explanation }
      : { fault: 'unscorable_kind' };
  }

  const choices = [
    ...answers
      .replace(/^(?![=~])/, '=')
      .matchAll(/([=~])\s*(?:%(-?[\d.]+)%)?([^=~#]*)(?:#([^=~]*))?/g),
  ].map(([, sign, weight, text = '', reason = '']) => ({
    sign,
    share: Number(weight ?? (sign === '=' ? 100 : 0)),
    text: textOf(text),
    reason: textOf(reason),
  }));
  const right = choices.filter(({ share }) => share === 100);
  const reasons = tidy([...right.map(({ reason }) => reason), explanation].join('\n'));
  const isShort = choices.every(({ sign }) => sign === '=');
  if ((isShort && answers.includes('->')) || choices.some(({ share }) => share > 0 && share < 100))
    return { fault: 'unscorable_kind' };
  if (isShort && right.length > 0)
    return { accepted: right.map(({ text }) => text), explanation: reasons };
  return {
    options: choices.map(({ text }) => text),
    marked: right.map((choice) => choices.indexOf(choice)),
    explanation: reasons,
  };
}

/** Blank lines part the questions, though people also leave them out, or put them inside braces. */
function recordsOf(text: string): { line: number; source: string }[] {
  const records: { line: number; source: string }[] = [];
  let open: (typeof records)[number] | undefined;
  for (const [at, raw] of text.split('\n').entries()) {
    const line = hideEscapes(visible(raw)).trim();
    if (line.startsWith('//')) continue;
    const isInside = /\{[^}]*$/.test(open?.source ?? '');
    const startsAnother =
      /^(::|\$CATEGORY:)/.test(line) ||
      (open?.source.includes('}') && line.includes('{')) ||
      open?.source.startsWith('$');
    if (startsAnother || (!line && !isInside)) open = undefined;
    if (!line) continue;
    if (open) open.source += `\n${line}`;
    else records.push((open = { line: at + 1, source: line }));
  }
  return records;
}

/** Moodle's GIFT format. */
export function readGift(text: string): Reading {
  const reading: Reading = { drafts: [], notices: [], preamble: [] };
  const section: DraftSection = { line: 1, name: '', skill: 'read' };
  let category = '';
  for (const { line, source } of recordsOf(text)) {
    const [, title = '', body = ''] = /^(?:::(.*?)::)?(.*)$/s.exec(source) ?? [];
    const [, before = '', block, after = ''] = /^([^{}]*)\{([^{}]*)\}([^{}]*)$/.exec(body) ?? [];
    if (source.startsWith('$CATEGORY:')) {
      category = textOf(source.slice('$CATEGORY:'.length).split('/').at(-1) ?? '');
    } else if (/[{}]/.test(body)) {
      // Answers in the middle of a sentence stand for its missing word.
      const question = textOf(after.trim() ? `${before}_____${after}` : before) || textOf(title);
      const answers: Partial<Draft> =
        block === undefined ? { fault: 'broken_braces' } : readAnswers(block, question);
      reading.drafts.push({
        ...newDraft({ line }, section),
        category,
        text: question || textOf(body),
        ...answers,
      });
    } else
      reading.notices.push({ line, code: 'stray_text', values: { text: excerpt(textOf(source)) } });
  }
  return reading;
}
