import { CUSTOM_EXAM } from '@hangil/shared/exams/constants';
import type { RecordOf } from '@hangil/shared/resources';
import { catalogueColumns } from '../content/sheet-service';
import { sheetColumns } from '../settings/list-service';
import { Blueprint } from './model';

export const examColumns = sheetColumns<RecordOf<'practice-exams'>>(async (cells) => {
  const { value, headers, words, stamps } = cells;
  const blueprints = await Blueprint.find().select('name').lean();
  const types = new Map(blueprints.map(({ _id, name }) => [_id.toString(), name]));
  types.set(CUSTOM_EXAM, words.sheetValues.customExam);
  return [
    ...catalogueColumns(cells),
    [headers.type, ({ type }) => types.get(type)],
    cells.flag('classOnly'),
    value('duration'),
    value('questionCount'),
    value('maxScore'),
    value('version'),
    ...stamps,
  ];
});

const sumOf =
  (field: 'questions' | 'minutes' | 'points') =>
  ({ sections }: RecordOf<'exam-blueprints'>): number =>
    sections.reduce((sum, section) => sum + section[field], 0);

export const blueprintColumns = sheetColumns<RecordOf<'exam-blueprints'>>(
  ({ value, headers, stamps }) => [
    value('name'),
    [headers.sections, ({ sections }) => sections.map(({ name }) => name).join(', ')],
    [headers.questionCount, sumOf('questions')],
    [headers.duration, sumOf('minutes')],
    [headers.maxScore, sumOf('points')],
    [headers.levels, ({ levels }) => levels.map(({ name, from }) => `${name}: ${from}`).join(', ')],
    value('target'),
    ...stamps,
  ],
);
