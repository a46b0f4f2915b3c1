import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { id } from '@hangil/shared/validation/fields';
import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { importWording } from '../remarks';

export const isWordId = (text: string): boolean => text.length === 24 && id.safeParse(text).success;

export interface ExportedColumn {
  role: WordColumn;
  language?: Language;
}

const BY_HEADER = new Map(
  Object.values(importWording).flatMap(({ headers }): [string, ExportedColumn][] => [
    ...(
      [
        'partOfSpeech',
        'pronunciation',
        'example',
        'conjugationClass',
        'hanja',
        'hanViet',
        'id',
      ] as const
    ).map((role): [string, ExportedColumn] => [headers[role], { role }]),
    ...LANGUAGES.flatMap((language): [string, ExportedColumn][] => [
      [`${headers.word} (${language})`, { role: 'word', language }],
      [`${headers.meaning} (${language})`, { role: `meaning.${language}`, language }],
      [`${headers.falseFriend} (${language})`, { role: `falseFriend.${language}`, language }],
      [
        `${headers.exampleTranslation} (${language})`,
        { role: `exampleTranslation.${language}`, language },
      ],
    ]),
  ]),
);

/**
 * What each column is, if the header is that of our own export. Nothing is guessed there: "phở" may
 * well be an English meaning. A column that a teacher has added since is left undefined.
 */
export function exportedColumns(header: string[]): (ExportedColumn | undefined)[] | undefined {
  const columns = header.map((text) => BY_HEADER.get(text));
  const has = (role: WordColumn): boolean => columns.some((column) => column?.role === role);
  return has('word') && has('id') ? columns : undefined;
}
