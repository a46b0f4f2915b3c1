import type { GrammarColumn } from '@hangil/shared/grammar/import';
import type { Language } from '@hangil/shared/language/languages';
import { isLessonName } from '../../../../platform/sheets/asides';
import { isErrorCell } from '../../../../platform/sheets/sheet';
import { widthOf } from '../../../../platform/sheets/table-notices';
import { shareOf } from '../../../../platform/sheets/tally';
import { hasHangul, hasLetter } from '../../../../platform/sheets/writing-system';
import { languageOf, withoutLead } from '../rows/sentences';
import { type Label, readLabel } from './label';
import type { Table } from './tables';

const SAMPLED_ROWS = 300;
const LONGEST_PATTERN = 100;

export interface Column {
  header: string;
  texts: string[];
  role: GrammarColumn;
}

type Kind = Label['kinds'][number];
interface Profile extends Omit<Column, 'role'> {
  label: Label;
  kind?: Kind;
}

const mostly = (texts: string[], passes: (text: string) => boolean): boolean =>
  shareOf(texts, passes) > 0.5;

const isKoreanSentence = (text: string): boolean =>
  /^\W*([AB]:)?[^\p{Ll}~/]*[가-힣][^\p{Ll}~/]*([.?!]|[요죠까]|니다)\]?(\s|$)/u.test(
    withoutLead(text),
  ) && !/^[-~]\S/.test(text);

function profile({ header, rows }: Table): Profile[] {
  const full = rows
    .filter(({ cells }) => cells.filter(hasLetter).length > 1)
    .slice(0, SAMPLED_ROWS);
  const width = widthOf({ header, rows });
  return Array.from({ length: width }, (_, at) => {
    const name = header[at] ?? '';
    const label = readLabel(name);
    const texts = (full.length > 0 ? full : rows).flatMap(
      ({ cells }) => cells[at]?.slice(0, 300) || [],
    );
    return {
      header: name,
      label,
      kind: label.kinds[0],
      texts: texts.filter((text) => !isErrorCell(text)),
    };
  });
}

/** Lets the cells say what the headers do not. Under a header, only what is missing is sought. */
function fillKinds(columns: Profile[], hasHeader: boolean): void {
  const has = (kind: Kind): boolean => columns.some((column) => column.kind === kind);
  const open = (): Profile[] => columns.filter(({ kind, texts }) => !kind && texts.some(hasLetter));
  const give = (kind: Kind, column: Profile | undefined): void => {
    if (column && !has(kind)) column.kind = kind;
  };
  give(
    'lesson',
    open().find(({ texts }) => mostly(texts, isLessonName)),
  );
  const isTitles = ({ texts }: Profile): boolean =>
    mostly(
      texts,
      (text) => hasHangul(text) && text.length < 40 && !/[.!]($|\s)/.test(withoutLead(text)),
    );
  give(
    'title',
    columns.find(({ kind }) => kind === 'pattern') ?? open().find(isTitles) ?? open()[0],
  );

  const sentences = open().filter(({ texts }) => mostly(texts, isKoreanSentence));
  give(
    'content',
    open().find((column) => !sentences.includes(column)) ??
      (sentences.length > 1 ? sentences[0] : undefined),
  );
  const hadExample = has('example');
  for (const column of sentences) {
    if (!hadExample || !column.header || column.label.language) column.kind ??= 'example';
  }
  if (!hasHeader) give('example', open()[0]);

  for (const column of open().filter(({ label }) => !hasHeader || label.language)) {
    const before = columns.slice(0, columns.indexOf(column));
    const content = columns.find(({ kind }) => kind === 'content');
    const isAlike = languageOf(column.texts) === languageOf(content?.texts ?? []);
    if (before.some(({ kind }) => kind === 'example')) column.kind = 'translation';
    else column.kind = isAlike && !hasHeader ? 'usage' : 'content';
  }
}

function roleOf(column: Profile, before: Profile[], lean: Language | undefined): GrammarColumn {
  const { kind, label, texts } = column;
  const first = (wanted: Kind): Profile | undefined =>
    before.find((other) => other.kind === wanted);
  const language = label.language ?? languageOf(texts, lean);
  const differs = (other?: Profile): boolean =>
    other !== undefined && texts.length > 0 && languageOf(other.texts, lean) !== language;
  const explains = (field: 'content' | 'usage'): GrammarColumn =>
    label.language || differs(first(field)) ? `${field}.${language}` : field;
  const translation: GrammarColumn = `exampleTranslation.${language}`;

  switch (kind) {
    case 'title':
      return first(kind) ? 'pattern' : kind;
    case 'pattern':
      return texts.some((text) => text.length > LONGEST_PATTERN || text.includes('\n'))
        ? 'usage'
        : kind;
    case 'example': {
      const translates = label.kinds.some(
        (other) => other === 'translation' || other === 'content',
      );
      const isOther = label.language && first(kind) && !texts.some(hasHangul);
      return (translates && !mostly(texts, isKoreanSentence)) || isOther ? translation : kind;
    }
    case 'translation':
      return first('example') || mostly(texts, (text) => /[.?!]$/.test(text))
        ? translation
        : explains('content');
    case 'content': {
      const followsExample = before.at(-1)?.kind === 'example' && (first(kind) ?? first('usage'));
      return followsExample ? translation : explains(kind);
    }
    case 'usage':
      return explains(kind);
    case 'accepted':
    case 'lesson':
      return kind;
    default:
      return 'ignore';
  }
}

/** `lean` is the language of translations that could be in either Vietnamese or English. */
export function guessColumns(table: Table, lean: Language | undefined): Column[] {
  const columns = profile(table);
  const has = (wanted: Kind): boolean => columns.some(({ kind }) => kind === wanted);
  // A "Dịch" ahead of the examples translates the pattern.
  const lead = columns.find(({ kind }) => kind === 'translation' || kind === 'example');
  if (lead?.kind === 'translation' && !has('content') && !has('usage')) lead.kind = 'content';
  const both = columns.find(
    ({ kind, label }) => kind === 'usage' && label.kinds.includes('content'),
  );
  if (
    both &&
    columns.find(({ kind }) => kind === 'content' || kind === 'example')?.kind !== 'content'
  )
    both.kind = 'content';
  // "Mẫu câu" heads patterns in some books and model sentences in others.
  const models = columns.find(
    ({ kind, texts }) => kind === 'pattern' && mostly(texts, isKoreanSentence),
  );
  if (models && has('title') && !has('example')) models.kind = 'example';
  fillKinds(columns, table.header.length > 0);
  return columns.map((column, at) => ({
    header: column.header,
    texts: column.texts,
    role: roleOf(column, columns.slice(0, at), lean),
  }));
}
