import type { Gradebook, GradebookRow } from '@hangil/shared/classes/teaching-contract';
import type { Language } from '@hangil/shared/language/languages';
import type { RecordOf } from '@hangil/shared/resources';
import type { Context } from '../../platform/context';
import type { SheetColumn } from '../../platform/resource-service';
import { sheetColumns } from '../settings/list-service';

export const classColumns = sheetColumns<RecordOf<'classes'>>(
  ({ value, choice, flag, stamps, common, words: { classSheets: words } }) => [
    value('name'),
    value('description'),
    choice('language', common.languages),
    [words.teacher, ({ teacherName }) => teacherName],
    [words.code, ({ code }) => code],
    [words.members, ({ members }) => members],
    [words.withoutPlan, ({ withoutPlan }) => withoutPlan],
    [words.assignments, ({ assignments }) => assignments],
    flag('archived'),
    ...stamps,
  ],
);

export const assignmentColumns = sheetColumns<RecordOf<'assignments'>>(
  ({ value, time, flag, stamps, words: { classSheets: words } }) => [
    [words.class, ({ className }) => className],
    value('name'),
    [words.kind, ({ kind }) => words.kinds[kind]],
    flag('classOnly'),
    time('opensAt'),
    time('dueAt'),
    [words.note, ({ note }) => note],
    ...stamps,
  ],
);

export const markingColumns = sheetColumns<RecordOf<'marking'>>(
  ({ formatTime, words: { classSheets: words } }) => [
    [words.handedIn, ({ createdAt }) => formatTime(createdAt)],
    [words.learner, ({ learner }) => learner.name],
    [words.email, ({ learner }) => learner.email],
    [words.class, ({ classes }) => classes.map(({ name }) => name).join(', ')],
    [words.kind, ({ kind }) => words.kinds[kind]],
    [words.task, ({ title }) => title],
    [words.text, ({ text }) => text],
    [words.points, ({ points }) => points],
    [words.outOf, ({ maxPoints }) => maxPoints],
    [words.comment, ({ mark }) => mark?.comment],
  ],
);

const tenths = (value: number | null, scale = 1): number | null =>
  value === null ? null : Math.round(value * scale * 10) / 10;

/** Three columns for each assignment, so that a score stays a number that a formula can use. */
export const gradebookColumns = (
  ctx: Context,
  language: Language,
  assignments: Gradebook['assignments'],
): Promise<SheetColumn<GradebookRow>[]> =>
  sheetColumns<GradebookRow>(({ formatTime, words: { classSheets: words } }) => [
    [words.learner, ({ name }) => name],
    [words.email, ({ email }) => email],
    [words.plan, ({ userId, cover }) => (userId ? words.covers[cover] : words.noAccount)],
    [words.lastStudied, ({ lastStudiedAt }) => lastStudiedAt && formatTime(lastStudiedAt)],
    [words.completed, ({ completed }) => completed],
    [words.average, ({ average }) => tenths(average, 100)],
    [words.sentenceMean, ({ sentences }) => tenths(sentences.mean)],
    ...assignments.flatMap(({ name, dueAt }, at): SheetColumn<GradebookRow>[] => [
      [`${name} (${formatTime(dueAt)})`, ({ work }) => work[at]?.score],
      [`${name}: ${words.outOf}`, ({ work }) => work[at]?.total || null],
      [
        `${name}: ${words.status}`,
        ({ work: { [at]: one } }) =>
          one &&
          [words.statuses[one.status], one.late && words.late, one.awaiting > 0 && words.toMark]
            .filter(Boolean)
            .join(', '),
      ],
    ]),
  ])(ctx, language);
