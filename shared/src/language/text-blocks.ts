type Block = { kind: 'heading' | 'paragraph' | 'list'; lines: string[] };

const MARKS = { '# ': 'heading', '- ': 'list' } as const;

/** A blank line starts a paragraph, `# ` a heading and `- ` a list item. Nothing else is markup. */
export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const line of body.split(/\r\n?|\n/).map((raw) => raw.trim())) {
    const [mark, kind] = Object.entries(MARKS).find(([start]) => line.startsWith(start)) ?? [
      '',
      'paragraph',
    ];
    const text = line.slice(mark.length).trim();
    if (!text) open = undefined;
    else if (open?.kind === kind && kind !== 'heading') open.lines.push(text);
    else {
      open = { kind, lines: [text] };
      blocks.push(open);
    }
  }
  return blocks;
}

/** Alternately other text and Korean. A run of Korean keeps the spaces between its words. */
export const splitAtKorean = (text: string): string[] =>
  text.split(/(\p{sc=Hangul}+(?: +\p{sc=Hangul}+)*)/u);

export interface Phrase {
  speaker: string | undefined;
  korean: string;
  meaning: string;
}

// A speaker has no digit, so that "3:30" is not one.
const PHRASE = /^(?:(?<speaker>[\p{L} ]{1,20}): +)?(?<korean>[^—]+?) — (?<meaning>.+)$/u;

/** A list whose every item is "민수: 안녕하세요? — Hello", with or without the speaker. */
export function phrasesOf(lines: string[]): Phrase[] | undefined {
  const phrases = lines.flatMap((line) => {
    const { speaker, korean = '', meaning = '' } = PHRASE.exec(line)?.groups ?? {};
    const letters = korean.match(/\p{L}/gu) ?? [];
    const hangul = korean.match(/\p{sc=Hangul}/gu) ?? [];
    return hangul.length > letters.length / 2 ? { speaker, korean, meaning } : [];
  });
  return phrases.length === lines.length ? phrases : undefined;
}
