import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { WordRow } from '../model';
import { importWording } from './remarks';

type ExportColumn = [header: string, cell: (word: WordRow) => string | undefined];

/** The header, then one row for each word. */
export function exportRows(words: WordRow[], studied: Language, locale: Language): string[][] {
  const { headers } = importWording[locale];
  // The other languages always have a column, ready to be filled in.
  const perLanguage = (
    header: string,
    field: 'meanings' | 'exampleTranslations' | 'falseFriend',
  ): ExportColumn[] =>
    LANGUAGES.filter(
      (language) => language !== studied || words.some((word) => word[field]?.[language]),
    ).map((language) => [`${header} (${language})`, (word) => word[field]?.[language]]);
  const korean: ExportColumn[] = [
    [headers.conjugationClass, ({ conjugationClass }) => conjugationClass ?? ''],
    [headers.hanja, ({ hanja }) => hanja],
    [headers.hanViet, ({ hanViet }) => hanViet],
    ...perLanguage(headers.falseFriend, 'falseFriend'),
  ];
  const columns: ExportColumn[] = [
    [`${headers.word} (${studied})`, ({ word }) => word],
    ...perLanguage(headers.meaning, 'meanings'),
    [
      headers.partOfSpeech,
      ({ partOfSpeech }) => commonMessages[locale].partsOfSpeech[partOfSpeech],
    ],
    [headers.pronunciation, ({ pronunciation }) => pronunciation],
    [headers.example, ({ example }) => example],
    ...perLanguage(headers.exampleTranslation, 'exampleTranslations'),
    ...korean.filter(([, cell]) => studied === 'ko' || words.some(cell)),
    [headers.id, ({ _id }) => _id.toString()],
  ];
  return [
    columns.map(([header]) => header),
    ...words.map((word) => columns.map(([, cell]) => cell(word) ?? '')),
  ];
}
