import type { RosterColumn } from '@hangil/shared/users/roster';

const LONGEST_LABEL = 60;

const OWNER =
  '(?: (?:cua )?(?:hoc (?:sinh|vien)|sinh vien|hs|hv|sv|day du|tieng (?:viet|anh)|bat buoc|required|of student))*';
const named = (labels: string): RegExp =>
  new RegExp(`^(?:(?:student|learner)s? (?:s )?|(?:학생|수강생|학습자) ?)?(?:${labels})${OWNER}$`);

/** The first that matches decides. `ignore` is a column about someone else, such as a parent. */
const LABELS: [RosterColumn, RegExp][] = [
  [
    'ignore',
    /\b(phu huynh|ph|phhs|cha|bo|me|giam ho|giao vien|gv|gvcn|parents?|guardian|father|mother|teacher)\b|부모|보호자|담임|교사/,
  ],
  ['email', /\b(e ?mails?|g ?mail|mail|thu dien tu|hop thu)\b|메일|전자 ?우편/],
  [
    'phone',
    /\b(sdt|dt|dtdd|dien thoai|di dong|phone|mobile|tel|telephone|zalo)\b|전화|휴대폰|핸드폰|연락처/,
  ],
  [
    'familyName',
    named('ho(?: va)?(?:(?: ten| chu)? (?:dem|lot))?|(?:last|family) ?name|surname|성'),
  ],
  ['middleName', named('(?:ten |chu )?(?:dem|lot)|middle ?name')],
  ['givenName', named('ten|(?:first|given) ?name|이름')],
  [
    'fullName',
    named(
      'ho(?: va)? ?ten|(?:full ?|display )?name|student|learner|hoc (?:sinh|vien)|sinh vien|성명|성함|학생명?|수강생명?',
    ),
  ],
];

/** Without case, Vietnamese marks, punctuation or a hint in brackets. */
const wordsOf = (text: string): string =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .normalize('NFC')
    .replaceAll('đ', 'd')
    .replace(/\P{L}+/gu, ' ')
    .trim();

/** What a column with this header holds, if the header says. */
export function labelOf(text: string): RosterColumn | undefined {
  // An address is no label, and nor is a title's "Email: …" or a remark's "chưa có email".
  if (text.length > LONGEST_LABEL || /@|:\s*\S/.test(text)) return undefined;
  if (/\b(khong co|chua co|thieu|no e ?mail|no phone)\b|없음/.test(wordsOf(text))) return undefined;
  const forms = [wordsOf(text), ...text.split(/[(/\n]/, 1).map(wordsOf)];
  return LABELS.find(([, pattern]) => forms.some((words) => pattern.test(words)))?.[0];
}

/** "First name" comes before the family name, where "Tên" and "이름" come after it. */
export const putsGivenNameFirst = (header: string): boolean => /first|given/i.test(header);
