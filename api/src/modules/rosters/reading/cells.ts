import { personalInfo } from '@hangil/shared/users/profile';
import { plainText } from '../../../platform/sheets/plain-text';
import { unguardFormula } from '../../../platform/sheets/formula-guard';

const LONGEST_CELL = 20_000;
const PART = String.raw`[^\s<>()[\],;:"“”|/@]`;
const ADDRESS = new RegExp(`(?<!${PART})${PART}*@[^\\s<>()[\\],;:"“”|/]*`, 'g');
const PHONE = /(?<![\p{L}\d])\+?\d(?:[ .-]?\d){8,11}(?!\d)/u;

/** What a cell shows, with a link that shows no address replaced by the one that it leads to. */
export function cellText(cell: string, link?: string): string {
  const source = unguardFormula(cell.slice(0, LONGEST_CELL))
    .normalize('NFKC')
    .replace(/^=HYPERLINK\("(mailto:[^"]*)"(?:[,;]\s*"([^"]*)")?\)$/i, '$2 <$1>')
    .replace(/\[([^[\]]*)\]\((mailto:[^()\s]*)\)/gi, '$1 <$2>')
    .replace(/<a\s[^<>]*href="(mailto:[^"]*)"[^<>]*>([^<>]*)<\/a>/gi, '$2 <$1>');
  return plainText(link && !source.includes('@') ? `${source} <${link}>` : source)
    .replace(/mailto:([^\s<>?]*)(\?[^\s<>]*)?/gi, (_, to: string) => to.replaceAll('%40', '@'))
    .replace(/(?<=\w) ?@ ?(?=[\w-]+\.\w)/g, '@');
}

/** All that looks meant as an address, valid or not, and the text around. */
export function splitAddresses(text: string): { addresses: string[]; rest: string } {
  const addresses = (text.match(ADDRESS) ?? []).map((address) =>
    address.toLowerCase().replace(/^['‘]+|['’.]+$/g, ''),
  );
  const rest = text.replace(ADDRESS, ' ').replace(/[<[(]\s*[>\])]/g, ' ');
  return { addresses: [...new Set(addresses)], rest };
}

export const hasAddress = (text: string): boolean => /\S@\S/.test(text);

/** A line of a typed list, such as "1. Lê An - an@example.com - 0912 345 678", without its address. */
export function nameAndPhone(rest: string): { name: string; phone: string } {
  const [phone = ''] = PHONE.exec(rest) ?? [];
  const [name = ''] = rest
    .replace(PHONE, '\t')
    .replace(/(e-?mail|sđt|phone)\s*:/gi, '\t')
    .replace(/^\P{L}+/u, '')
    .split(/[\t;|:]| [-–—] |,(?! \p{L})| {2}/u);
  return { name: name.replace(/[^\p{L}\p{M})]+$/u, ''), phone };
}

/** With the leading zero that a spreadsheet drops from a number. Undefined if it is no number. */
export function readPhone(text: string): string | undefined {
  const [first = ''] = text.split(/[/;\n]|, | - (?=\d{9})/);
  const digits = first.replace(/[.,]0{1,2}$/, '').replace(/[\s.,'’()–-]/g, '');
  const phone = digits
    .replace(/^(?=[35789]\d{8}$|(?:2\d|10)\d{8}$)/, '0')
    .replace(/^(?=84\d{9}$|8210\d{8}$)/, '+');
  return /^\+?\d+$/.test(phone) ? personalInfo.shape.phone.safeParse(phone).data : undefined;
}
