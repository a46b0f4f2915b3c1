import type { Resources } from '@hangil/shared/resources';
import { listRows } from '../../platform/database/list';

import type { ResourceService } from '../../platform/resource-service';
import { sheetColumns } from '../settings/list-service';
import { vocabularyGroups } from './group-service';
import { Word, type WordRow } from './model';
import { presentWordRecord } from './presenter';
import { createWord, findWord, removeWord, updateWord } from './word-service';

const BY_READING = {
  awaiting: { hanja: { $gt: '' }, hanViet: { $in: ['', null] } },
  confirmed: { hanViet: { $gt: '' } },
};

export const wordsResource: ResourceService<Resources['words'], WordRow> = {
  list: ({ reading, ...filter }, slice) =>
    listRows(Word, { ...filter, ...(reading && BY_READING[reading]) }, slice),
  find: findWord,
  create: createWord,
  update: updateWord,
  remove: removeWord,
  columns: sheetColumns(async ({ value, choice, byLanguage, headers, common, stamps }) => [
    value('word'),
    await vocabularyGroups.groupColumn(headers.group),
    ...byLanguage('meanings'),
    choice('partOfSpeech', common.partsOfSpeech),
    value('pronunciation'),
    value('hanja'),
    value('hanViet'),
    value('example'),
    ...byLanguage('exampleTranslations'),
    ...stamps,
  ]),
  present: (ctx, words) => words.map((word) => presentWordRecord(ctx, word)),
};
