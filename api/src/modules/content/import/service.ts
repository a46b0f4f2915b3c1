import { MAX_IMPORT_BYTES } from '@hangil/shared/vocabulary/import';
import { AppError, fieldError } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { runIsolated } from '../../../platform/sheets/isolated';
import { recordChange } from '../../audit/service';
import type { GroupRow } from '../model';
import { findDestinations, type Stock } from './destinations';
import type {
  FileList,
  Importer,
  ImportReport,
  ImportRequest,
  ListEntry,
  ReportRow,
} from './importer';
import { type PlannedGroup, presentReport } from './report';
import { takeTurn } from './turn';

export type { ImportRequest } from './importer';

const EMPTY_STOCK: Stock = { groupNamed: () => Promise.resolve(null) };

/** Takes a file of one kind of item into its groups. */
export class GroupImport<Entry extends ListEntry, Row extends ReportRow, Column> {
  private readonly importer: Importer<Entry, Row>;

  constructor(importer: Importer<Entry, Row>) {
    this.importer = importer;
  }

  /** What the file would add to an empty school. It needs no database. */
  async preview(request: ImportRequest): Promise<ImportReport<Row, Column>> {
    const list = await this.read(request);
    const planned = await this.plan(EMPTY_STOCK, list, request);
    return presentReport(list, planned, this.importer.wording, { ...request, dryRun: true });
  }

  /** Imports a file's good rows, all of them or none. `actorId` is null for the operator. */
  async run(
    ctx: Context,
    actorId: string | null,
    request: ImportRequest,
  ): Promise<ImportReport<Row, Column>> {
    const { groups: store, homeOf, wording } = this.importer;
    const { file, options, locale } = request;
    const stock = { groupNamed: store.findNamed, homeOf };
    const chosen = options.groupId ? await store.find(options.groupId) : undefined;
    if (chosen === null) throw fieldError('groupId', 'missingRecord');
    const list = await this.read(request, chosen);
    if (options.dryRun) {
      const planned = await this.plan(stock, list, request, chosen);
      return presentReport(list, planned, wording, { dryRun: true, locale });
    }

    return inTransaction(async () => {
      await takeTurn();
      const planned = await this.plan(stock, list, request, chosen);
      const level = options.level ?? chosen?.level ?? 'beginner';
      for (const part of planned.filter(({ rows }) => rows.length > 0)) {
        part.group ??= await store.create(ctx, { name: part.name, language: list.language, level });
        await part.write(ctx, part.group._id);
      }

      const report = presentReport(list, planned, wording, { dryRun: false, locale });
      const { groups, created, updated, unchanged } = report;
      const recordId = groups[0]?.id;
      if (recordId) {
        const after = {
          file: file.name,
          groups: groups.map(({ name }) => name),
          created,
          updated,
          unchanged,
        };
        const resource = `${store.kind}-groups` as const;
        const related = groups.flatMap(({ id }) => id ?? []);
        await recordChange(ctx, { actorId, action: 'import', resource, recordId, related, after });
      }
      return report;
    });
  }

  private read(
    { file, options }: ImportRequest,
    group?: GroupRow,
  ): Promise<FileList<Entry, Column>> {
    if (file.bytes.length > MAX_IMPORT_BYTES) {
      throw new AppError('file_too_large', { values: { limit: MAX_IMPORT_BYTES / 1024 ** 2 } });
    }
    return runIsolated(this.importer.worker, {
      bytes: file.bytes,
      language: group?.language ?? options.language,
      meaningLanguage: options.meaningLanguage,
      columns: options.columns,
      sheet: options.sheet,
    });
  }

  private async plan(
    stock: Stock,
    list: FileList<Entry, Column>,
    { file, options }: ImportRequest,
    chosen?: GroupRow,
  ): Promise<PlannedGroup<Row>[]> {
    const target = { ...options, fileName: file.name, group: chosen };
    const planned: PlannedGroup<Row>[] = [];
    for (const { name, group, entries } of await findDestinations(stock, list, target)) {
      planned.push({ name, group, ...(await this.importer.plan(entries, group)) });
    }
    return planned;
  }
}
