import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export interface DecodedText {
  text: string;
  /** Known to have been saved in an encoding that holds every letter. Plain ASCII is not. */
  unicode: boolean;
  legacyEncoding?: string;
}

const BYTE_ORDER_MARKS = [
  ['efbbbf', 'utf-8'],
  ['fffe0000', 'utf-32le'],
  ['0000feff', 'utf-32be'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
] as const;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function unmarkedUtf16(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 4096);
  if (!start.includes(0)) return undefined;
  // Counting zeros at odd and even places misleads, since syllables such as 가 hold one.
  return (['utf-16le', 'utf-16be'] as const).find((encoding) => {
    const text = iconv.decode(start, encoding);
    const ascii = count(text, /[\t\n\r -~]/g);
    const letters = count(text, /[\p{Script=Hangul}\u00c0-\u01b0\u1ea0-\u1ef9]|[\u0300-\u0323]/gu);
    return ascii > text.length * 0.05 && ascii + letters > text.length * 0.7;
  });
}

/** A file cut short or patched in another editor is still UTF-8, and only those rows suffer. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const text = bytes.toString();
  return count(text, /[\u00a0-\ufffc]/g) > 3 * count(text, /\ufffd/g);
}

function guessLegacyEncoding(bytes: Buffer): 'cp949' | 'windows-1258' | 'windows-1252' {
  const start = bytes.subarray(0, 200_000);
  const korean = iconv.decode(start, 'cp949');
  // An accented letter and its neighbour also make a valid syllable, but inside a Latin word.
  const accidents = count(korean, /[a-z][가-힣一-鿿]|[가-힣一-鿿][a-z]|\ufffd/g);
  if (count(korean, /[가-힣]/g) > 3 * accidents) return 'cp949';
  const vietnamese = /[aeiouyâêôăơư][\u0300-\u0323]|[đĐ]|[ăơư][a-zơ]|[a-z]ơ/i;
  return vietnamese.test(iconv.decode(start, 'windows-1258')) ? 'windows-1258' : 'windows-1252';
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  return count(start, /[^\P{Cc}\s\u0080-\u009f]/gu) > 1 + start.length / 50;
}

function decode(bytes: Buffer): DecodedText {
  const start = bytes.toString('hex', 0, 4);
  const unicode =
    BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark))?.[1] ?? unmarkedUtf16(bytes);
  if (unicode) return { text: iconv.decode(bytes, unicode), unicode: true };
  if (isUtf8(bytes) || isMostlyUtf8(bytes)) {
    return { text: bytes.toString(), unicode: !isAscii(bytes) };
  }
  const legacyEncoding = guessLegacyEncoding(bytes);
  return { text: iconv.decode(bytes, legacyEncoding), unicode: false, legacyEncoding };
}

/** The bytes as NFC text whose lines end in `\n`, unless they are not text at all. */
export function decodeText(bytes: Buffer): DecodedText | undefined {
  const decoded = decode(bytes);
  const text = decoded.text
    .replace(/\r\r\n|\r\n?/g, '\n')
    // Joined files keep their byte-order marks, and DOS ends a file with Ctrl-Z.
    // oxlint-disable-next-line no-control-regex -- these characters are what the rule looks for
    .replace(/^\ufeff+|(?<![\0\x1a])[\0\x1a]+$/gm, '');
  return isBinary(text) ? undefined : { ...decoded, text: text.normalize('NFC') };
}
