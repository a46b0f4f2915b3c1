export interface Root {
  character: string;
  /** Its syllable in the word, where the two can be lined up. */
  syllable?: string;
  /** Its Hán-Việt reading, once a teacher has confirmed one. */
  reading?: string;
}

const isHanja = (character: string): boolean => /\p{Script=Han}/u.test(character);

export const hanjaIn = (text: string): string[] => Array.from(text).filter(isHanja);

/** Lines a word up with its hanja and their reading: 학 學 học, 생 生 sinh. */
export function rootsOf({
  word,
  hanja,
  hanViet,
}: Record<'word' | 'hanja' | 'hanViet', string>): Root[] {
  const lettersIn = (text: string): string[] => text.match(/[가-힣\p{Script=Han}]/gu) ?? [];
  const written = lettersIn(hanja);
  const spoken = lettersIn(word.split(/[/;(]/)[0] ?? '');
  // 工夫 is often given alone for 공부하다, so a longer word may end in one of these.
  const lined =
    spoken.length === written.length ||
    /^(하다|되다|히|롭다|스럽다|시키다)$/.test(spoken.slice(written.length).join(''));
  const readings = hanViet.split(/\s+/).filter(Boolean);
  const roots = written.flatMap((character, at) =>
    isHanja(character) ? { character, syllable: lined ? spoken[at] : undefined } : [],
  );
  return roots.map((root, at) => ({
    ...root,
    reading: readings.length === roots.length ? readings[at] : undefined,
  }));
}
