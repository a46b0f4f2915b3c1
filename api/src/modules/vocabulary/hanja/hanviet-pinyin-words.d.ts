declare module 'hanviet-pinyin-words' {
  /** For each character, its readings under each pinyin. */
  export const hanvietData: Partial<Record<string, Record<string, string[]>>>;
}
