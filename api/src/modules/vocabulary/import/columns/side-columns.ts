import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { hanjaRole, settleReading } from './hanja-columns';
import { filledShare, groupsRows } from './kinship';
import type { Column } from './profile';

/** The roles so far. A column that is still open has none. */
export type Roles = (WordColumn | undefined)[];

function roleByHeader({ label, content, language }: Column): WordColumn | undefined {
  switch (label.kind) {
    case 'hanja':
    case 'extra':
    case 'index':
      return label.exact || content !== 'text' || !label.language ? 'ignore' : undefined;
    case 'id':
      return content === 'ids' ? 'id' : 'ignore';
    case 'exampleTranslation':
    case 'falseFriend':
      return `${label.kind}.${language}`;
    case 'conjugationClass':
    case 'partOfSpeech':
    case 'pronunciation':
    case 'example':
    case 'lesson':
      return label.kind;
    default:
      return undefined;
  }
}

export const isNamedSide = ({ label }: Column): boolean =>
  label.kind === 'word' || label.kind === 'meaning' || (label.exact && !label.kind);

/** Settles the columns that cannot be the word or its meaning, while two others remain. */
function settleByContent(columns: Column[], roles: Roles): void {
  const open = (): Column[] => columns.filter(({ index }) => !roles[index]);
  const settle = (role: WordColumn, applies: (column: Column) => boolean): void => {
    for (const column of open()) {
      const rivals = open().filter((other) => other !== column && other.content !== 'empty');
      if (isNamedSide(column) || rivals.length < 2 || !applies(column)) continue;
      roles[column.index] = roles.includes(role) ? 'ignore' : role;
    }
  };
  for (const column of open()) {
    if (column.content === 'empty' && !isNamedSide(column)) roles[column.index] = 'ignore';
  }
  settle('id', ({ content }) => content === 'ids');
  settle('ignore', ({ content }) => content === 'numbers' || content === 'media');
  settle('partOfSpeech', ({ content }) => content === 'partsOfSpeech');
  settle('lesson', ({ content }) => content === 'lessons');
  const leads = (column: Column): boolean => column === open()[0];
  settle('lesson', (c) => !c.header && groupsRows(c) && (leads(c) || filledShare(c) === 1));
}

/** A list of sentences is headed "Sentence, Translation", and has no other column of words. */
function reopenSentences(columns: Column[], roles: Roles): void {
  const sentences = columns[roles.indexOf('example')];
  const holdsWords = ({ index, content, label, language }: Column): boolean =>
    !roles[index] &&
    (label.kind === 'word' ||
      (content === 'text' && label.kind !== 'meaning' && language === sentences?.language));
  if (sentences && !columns.some(holdsWords)) roles[sentences.index] = undefined;
}

/** The roles of the columns that are neither the word nor its meaning. */
export function settleSideColumns(columns: Column[]): Roles {
  const roles = columns.map((column) => hanjaRole(column) ?? roleByHeader(column));
  // A word has one spelling in hanja, so a second such column holds something else.
  for (const [index, role] of roles.entries()) {
    if (role === 'hanja' && roles.indexOf(role) < index) roles[index] = 'ignore';
  }
  reopenSentences(columns, roles);
  settleByContent(columns, roles);
  settleReading(columns, roles);
  return roles;
}
