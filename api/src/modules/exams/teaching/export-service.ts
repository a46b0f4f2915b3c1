import type { AttemptsQuery } from '@hangil/shared/exams/teaching-contract';
import type { Language } from '@hangil/shared/language/languages';
import { found } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { cellsFor } from '../../../platform/sheets/cells';
import {
  SHEET_CONTENT_TYPES,
  type SheetFormat,
  writeSheet,
} from '../../../platform/sheets/write-sheet';
import { wording } from '../../../platform/wording';
import type { WorkScope } from '../../classrooms/service';
import { readSettings } from '../../settings/service';
import { Attempt } from '../attempt-model';
import { presentSummary } from '../attempt-presenter';
import { Exam } from '../model';
import { scoreAll, submitOverdue, totalOf } from '../submission';
import { paperOf } from '../versions';
import { peopleOf } from './labels';
import { ORDERS, submittedMatching } from './results-service';

const COLUMNS = [
  'name',
  'email',
  'submitted',
  'mode',
  'version',
  'minutes',
  'score',
  'maxScore',
  'level',
  'awaiting',
] as const;

/** One row for each submitted attempt that matches, with a column for each of the exam's present sections. */
export async function exportResults(
  ctx: Context,
  scope: WorkScope,
  examId: string,
  { format, q, mode, order }: Pick<AttemptsQuery, 'q' | 'mode' | 'order'> & { format: SheetFormat },
  language: Language,
): Promise<{ name: string; type: string; bytes: Buffer }> {
  const exam = found(await Exam.findById(examId).lean());
  await submitOverdue(ctx, { examId });
  const attempts = await Attempt.find(await submittedMatching(scope, { examId, q, mode }))
    .sort(ORDERS[order ?? 'oldest'])
    .lean();
  const personOf = await peopleOf(attempts.map(({ userId }) => userId));
  const { formatTime } = cellsFor(language, (await readSettings(ctx)).timezone);
  const words = wording[language].examResults;
  const sections = exam.sections.length > 1 ? exam.sections : [];

  const rows: (string | number)[][] = [
    [...COLUMNS.map((column) => words[column]), ...sections.map(({ name }) => name)],
  ];
  for (const attempt of attempts) {
    const summary = presentSummary(attempt);
    const scored = scoreAll(await paperOf(attempt), attempt);
    const cells = {
      ...summary,
      ...personOf(attempt.userId),
      submitted: formatTime(summary.submittedAt),
      mode: words[summary.mode],
      minutes: Math.ceil(summary.seconds / 60),
      level: summary.level ?? '',
    };
    const bySection = sections.map(({ id }) => {
      const own = scored.filter(({ question }) => question.sectionId === id);
      return own.length > 0 ? totalOf(own).score : '';
    });
    rows.push([...COLUMNS.map((column) => cells[column]), ...bySection]);
  }
  return {
    name: `${exam.name}.${format}`,
    type: SHEET_CONTENT_TYPES[format],
    bytes: await writeSheet(rows, format),
  };
}
