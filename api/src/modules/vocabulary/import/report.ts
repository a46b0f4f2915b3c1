import type { Language } from '@hangil/shared/language/languages';
import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import { inFileOrder, wordRemarks } from './remarks';
import type { Destination } from './store/destinations';
import type { GroupPlan, Step } from './store/plan-group';
import type { WordList } from './word-list';

export type PlannedGroup = Omit<Destination, 'entries'> & GroupPlan;

function presentStep({ entry, content, outcome }: Step): WordImportReport['rows'][number] {
  const { word, meanings, partOfSpeech, pronunciation, example, exampleTranslations } = content;
  const { conjugationClass, hanja, hanViet, falseFriend } = content;
  return {
    line: entry.line,
    ...(entry.sheet && { sheet: entry.sheet }),
    word,
    meanings,
    partOfSpeech,
    ...(pronunciation && { pronunciation }),
    ...(example && { example }),
    ...(Object.keys(exampleTranslations).length > 0 && { exampleTranslations }),
    ...(conjugationClass && { conjugationClass }),
    ...(hanja && { hanja }),
    ...(hanViet && { hanViet }),
    ...(Object.keys(falseFriend).length > 0 && { falseFriend }),
    ...(entry.lesson && { lesson: entry.lesson }),
    outcome,
  };
}

export function presentReport(
  list: WordList,
  groups: PlannedGroup[],
  { dryRun, locale }: { dryRun: boolean; locale: Language },
): WordImportReport {
  const order = inFileOrder(list.sheets.map(({ name }) => name));
  const rows = groups.flatMap(({ steps }) => steps.map(presentStep)).sort(order);
  const problems = [list, ...groups].flatMap((part) => part.problems).sort(order);
  const notices = [list, ...groups].flatMap((part) => part.notices).sort(order);
  const count = (outcome: Step['outcome']): number =>
    rows.filter((row) => row.outcome === outcome).length;
  return {
    rows,
    problems: wordRemarks(problems, locale),
    notices: wordRemarks(notices, locale),
    created: count('created'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    dryRun,
    language: list.language,
    columns: list.columns,
    sheets: list.sheets,
    groups: groups.map(({ group, name, steps }) => ({
      id: group?._id.toString() ?? null,
      name,
      words: steps.length,
    })),
  };
}
