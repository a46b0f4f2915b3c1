import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import type { SheetColumn } from '../resource-service';
import { wording } from '../wording';

type Words = (typeof wording)[Language];
type Header = keyof Words['headers'];
type Column<Field extends Header, Value> = SheetColumn<Record<Field, Value>>;
type Texts = Partial<Record<Language, string>>;

/** The usual columns of an export. Each takes a record's field, and is headed `headers.<field>`. */
export interface Cells {
  value: <Field extends Header>(field: Field) => Column<Field, string | number | null>;
  time: <Field extends Header>(field: Field) => Column<Field, string | null>;
  flag: <Field extends Header>(field: Field) => Column<Field, boolean>;
  choice: <Field extends Header, Value extends string>(
    field: Field,
    labels: Record<Value, string>,
  ) => Column<Field, Value | null>;
  person: <Field extends Header>(field: Field) => Column<Field, { name: string | null } | null>;
  /** One column for each language. */
  byLanguage: <Field extends Header>(field: Field) => Column<Field, Texts>[];
  stamps: Column<'createdAt' | 'updatedAt', string>[];
  /** For columns of one's own. A time is the school's, in a form that sorts as text. */
  formatTime: (instant: string) => string;
  headers: Words['headers'];
  words: Words;
  common: CommonMessages;
  language: Language;
}

export function cellsFor(language: Language, timeZone: string): Cells {
  const [words, common] = [wording[language], commonMessages[language]];
  const { headers, sheetValues } = words;
  const clock = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const formatTime = (instant: string): string => clock.format(new Date(instant));
  const time: Cells['time'] = (field) => [
    headers[field],
    ({ [field]: instant }) => instant && formatTime(instant),
  ];
  return {
    value: (field) => [headers[field], (record) => record[field]],
    time,
    flag: (field) => [headers[field], (record) => sheetValues[record[field] ? 'yes' : 'no']],
    choice: (field, labels) => [
      headers[field],
      ({ [field]: value }) => (value === null ? null : labels[value]),
    ],
    person: (field) => [headers[field], (record) => record[field]?.name],
    byLanguage: (field) =>
      LANGUAGES.map((one) => [
        `${headers[field]} (${common.languages[one]})`,
        (record) => record[field][one],
      ]),
    stamps: [time('createdAt'), time('updatedAt')],
    formatTime,
    headers,
    words,
    common,
    language,
  };
}
