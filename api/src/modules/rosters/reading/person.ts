import type { RosterColumn } from '@hangil/shared/users/roster';
import { userResource } from '@hangil/shared/users/schemas';
import { email as emailField } from '@hangil/shared/validation/fields';
import { hasLostCharacters } from '../../../platform/sheets/lost-characters';
import { excerpt, type Place } from '../../../platform/sheets/remarks';
import { isErrorCell } from '../../../platform/sheets/sheet';
import { hasHangul, hasLetter } from '../../../platform/sheets/writing-system';
import type { Notice, Problem } from '../remarks';
import { hasAddress, nameAndPhone, readPhone, splitAddresses } from './cells';
import { putsGivenNameFirst } from './labels';
import type { Row, Table } from './tables';

export interface Person extends Place {
  email: string;
  fullName?: string;
  phone?: string;
}

export interface Reading {
  person?: Person;
  problem?: Problem;
  notices?: Notice[];
}

const MISTYPED_GMAIL =
  /@(gmail\.(co|con|cm|om|comm|vn|com\.vn)|(gmai|gmial|gamil|gmal|gmaill|gnail)\.com)$/;

function nameIn(cell: (role: RosterColumn) => string, givenFirst: boolean): string {
  const [full, given] = [cell('fullName'), cell('givenName')];
  // Lists repeat the given name in a column of its own, to sort by.
  if (full && full.endsWith(given)) return full;
  const parts = [full || cell('familyName'), cell('middleName'), given];
  if (parts.every((part) => !part || hasHangul(part))) return parts.join('');
  return (givenFirst ? parts.toReversed() : parts).join(' ');
}

export function readPerson({ sheet, headers }: Table, roles: RosterColumn[], row: Row): Reading {
  const place = { line: row.line, sheet };
  const about = <Code>(
    code: Code,
    text: string,
  ): Place & { code: Code; values: { text: string } } => ({
    ...place,
    code,
    values: { text: excerpt(text) },
  });
  const cell = (role: RosterColumn): string => row.cells[roles.indexOf(role)] ?? '';
  const listed = nameIn(cell, putsGivenNameFirst(headers[roles.indexOf('givenName')] ?? '')).trim();
  const filled = row.cells.filter(Boolean);
  const whole = filled.join(' ');

  // Without a header, nothing says that every row has the same columns.
  const typed =
    hasAddress(cell('email')) || headers.some(Boolean) ? cell('email') : filled.join('\t');
  if (!typed.includes('@')) {
    if (!hasLetter(whole)) return {};
    const isRecord =
      !/:/.test(whole) && (hasLetter(listed) || (filled.length > 1 && cell('email') !== ''));
    if (!isRecord) return { notices: [about('passed_over', whole)] };
    return {
      problem: cell('email') ? about('bad_email', cell('email')) : about('no_email', listed),
    };
  }

  const { addresses, rest } = splitAddresses(typed);
  if (addresses.length > 1) return { problem: about('several_emails', typed) };
  const email = emailField.safeParse(addresses[0]).data;
  // In "le an@example.com", the space may be a slip, and an@example.com is then someone else.
  const broken =
    typed === cell('email') && /^[a-z\d._]+[ ,][\w.]+@/.test(typed.replace(/^\d+(\.? |,)/, ''));
  if (!email || broken) return { problem: about('bad_email', typed) };

  const beside = nameAndPhone(rest);
  const own = typed === cell('email') || !hasAddress(listed) ? listed : '';
  const name = (own || beside.name).replace(/\s+/g, ' ');
  if (hasLostCharacters(name)) return { problem: about('characters_lost', name) };
  const fullName = isErrorCell(name)
    ? undefined
    : userResource.input.shape.fullName.safeParse(name).data;
  const number = cell('phone') || beside.phone;
  const phone = readPhone(number);
  return {
    person: { ...place, email, ...(fullName && { fullName }), ...(phone && { phone }) },
    notices: [
      ...(name && !fullName ? [about('bad_name' as const, name)] : []),
      ...(/\d/.test(number) && !phone ? [about('bad_phone' as const, number)] : []),
      ...(MISTYPED_GMAIL.test(email) ? [about('likely_typo' as const, email)] : []),
    ],
  };
}
