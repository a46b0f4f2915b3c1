import type { Resources } from '@hangil/shared/resources';
import { listRows } from '../../platform/database/list';

import type { ResourceService } from '../../platform/resource-service';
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
  present: (ctx, words) => words.map((word) => presentWordRecord(ctx, word)),
};
