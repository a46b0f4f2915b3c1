import type { Language } from '@hangil/shared/language/languages';
import { inFileOrder, type RemarkWording, wordRemarks } from '../../../platform/sheets/remarks';
import type { GroupRow } from '../model';
import type { FileList, ImportReport, Plan, ReportRow } from './importer';

export type PlannedGroup<Row> = Plan<Row> & { name: string; group: GroupRow | null };

export function presentReport<Row extends ReportRow, Column>(
  list: FileList<unknown, Column>,
  groups: PlannedGroup<Row>[],
  wording: Record<Language, RemarkWording>,
  { dryRun, locale }: { dryRun: boolean; locale: Language },
): ImportReport<Row, Column> {
  const order = inFileOrder(list.sheets.map(({ name }) => name));
  const rows = groups.flatMap((part) => part.rows).sort(order);
  const problems = [list, ...groups].flatMap((part) => part.problems).sort(order);
  const notices = [list, ...groups].flatMap((part) => part.notices).sort(order);
  const count = (outcome: ReportRow['outcome']): number =>
    rows.filter((row) => row.outcome === outcome).length;
  return {
    rows,
    problems: wordRemarks(problems, wording, locale),
    notices: wordRemarks(notices, wording, locale),
    created: count('created'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    dryRun,
    language: list.language,
    columns: list.columns,
    sheets: list.sheets,
    groups: groups
      .filter((part) => part.rows.length > 0)
      .map((part) => ({
        id: part.group?._id.toString() ?? null,
        name: part.name,
        words: part.rows.length,
      })),
  };
}
