/** Text as search compares it: no case, no Vietnamese marks, whole Hangul syllables. */
export function searchKey(...texts: (string | null | undefined)[]): string {
  return (
    texts
      .flatMap((text) => (text ? [text.replace(/\s+/g, ' ').trim()] : []))
      .join('\n')
      .toLowerCase()
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      // Older Vietnamese text writes Đ with the Icelandic letter that looks the same.
      .replace(/[đð]/g, 'd')
      .normalize('NFC')
  );
}
