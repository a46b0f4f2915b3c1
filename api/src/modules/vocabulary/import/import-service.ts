import type { Language } from '@hangil/shared/language/languages';
import {
  MAX_IMPORT_BYTES,
  type WordImportOptions,
  type WordImportReport,
} from '@hangil/shared/vocabulary/import';
import { AppError, fieldError } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { runIsolated } from '../../../platform/sheets/isolated';
import { siblingScript } from '../../../platform/sibling-script';
import { recordChange } from '../../audit/service';
import { vocabularyGroups } from '../group-service';
import type { GroupRow } from '../model';
import { type PlannedGroup, presentReport } from './report';
import { emptyStock, findDestinations, type Stock, storedStock } from './store/destinations';
import { planGroup } from './store/plan-group';
import { takeTurn, writeSteps } from './store/write-words';
import type { WordList, WordListSource } from './word-list';

export interface WordImport {
  file: { name: string; bytes: Buffer };
  options: WordImportOptions;
  /** The language of the report's messages. */
  locale: Language;
}

function readFile({ file, options }: WordImport, group?: GroupRow): Promise<WordList> {
  if (file.bytes.length > MAX_IMPORT_BYTES) {
    throw new AppError('file_too_large', { values: { limit: MAX_IMPORT_BYTES / 1024 ** 2 } });
  }
  const source: WordListSource = {
    bytes: file.bytes,
    language: group?.language ?? options.language,
    meaningLanguage: options.meaningLanguage,
    columns: options.columns,
    sheet: options.sheet,
  };
  return runIsolated(siblingScript(import.meta.url, 'import-worker'), source);
}

async function plan(
  stock: Stock,
  list: WordList,
  { file, options }: WordImport,
  chosen?: GroupRow,
): Promise<PlannedGroup[]> {
  const target = { ...options, fileName: file.name, group: chosen };
  const planned: PlannedGroup[] = [];
  for (const { name, group, entries } of await findDestinations(stock, list, target)) {
    planned.push({
      name,
      group,
      ...(await planGroup(entries, group ? await stock.wordsIn(group) : [])),
    });
  }
  return planned;
}

/** What the file would add to an empty school. It needs no database. */
export async function previewWords(request: WordImport): Promise<WordImportReport> {
  const list = await readFile(request);
  return presentReport(list, await plan(emptyStock, list, request), { ...request, dryRun: true });
}

/** Imports a file's good rows, all of them or none. `actorId` is null for the operator. */
export async function importWords(
  ctx: Context,
  actorId: string | null,
  request: WordImport,
): Promise<WordImportReport> {
  const { file, options, locale } = request;
  const chosen = options.groupId ? await vocabularyGroups.find(options.groupId) : undefined;
  if (chosen === null) throw fieldError('groupId', 'missingRecord');
  const list = await readFile(request, chosen);
  if (options.dryRun) {
    return presentReport(list, await plan(storedStock, list, request, chosen), {
      dryRun: true,
      locale,
    });
  }

  return inTransaction(async () => {
    await takeTurn();
    const planned = await plan(storedStock, list, request, chosen);
    const level = options.level ?? chosen?.level ?? 'beginner';
    for (const part of planned) {
      part.group ??= await vocabularyGroups.create(ctx, {
        name: part.name,
        language: list.language,
        level,
      });
      await writeSteps(ctx, part.group._id, part.steps);
    }

    const report = presentReport(list, planned, { dryRun: false, locale });
    const { groups, created, updated, unchanged } = report;
    const recordId = groups[0]?.id;
    if (recordId) {
      const after = { file: file.name, groups, created, updated, unchanged };
      await recordChange(ctx, {
        actorId,
        action: 'import',
        resource: 'vocabulary-groups',
        recordId,
        after,
      });
    }
    return report;
  });
}
