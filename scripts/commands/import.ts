import { open } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { AppError } from '@hangil/api/platform/app-error';
import { codeOf, OperatorError } from '@hangil/api/platform/operator-error';
import { describeFailure } from '@hangil/api/platform/wording';
import { LEVELS } from '@hangil/shared/content/constants';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { MAX_IMPORT_BYTES } from '@hangil/shared/vocabulary/import';
import { Argument, Command, Option } from 'commander';
import { typedPath, withDatabase } from './environment';
import { IMPORT_KINDS, type ImportKind, type Report } from './import-kinds';

interface Flags {
  group?: string;
  groupId?: string;
  splitLessons?: boolean;
  level?: string;
  language?: string;
  meaningLanguage?: string;
  columns?: string;
  sheet?: string;
  dryRun?: boolean;
  json?: boolean;
}

/** Stops one byte past the limit, which is enough for the importer to refuse the file. */
async function readStart(file: string): Promise<Buffer> {
  try {
    const handle = await open(file);
    return await buffer(handle.createReadStream({ end: MAX_IMPORT_BYTES }));
  } catch (error) {
    const reason =
      codeOf(error) === 'ENOENT' ? 'there is no such file' : 'it is a folder, or not yours to read';
    throw new OperatorError(`${file} cannot be imported: ${reason}.`);
  }
}

async function run(
  { importer }: ImportKind,
  file: string,
  { group, columns, splitLessons, dryRun, ...flags }: Flags,
): Promise<Report> {
  const options = {
    ...flags,
    groupName: group,
    name: group,
    splitLessons: splitLessons?.toString(),
    columns: columns && JSON.stringify(columns.split(',').map((role) => role.trim())),
  };
  const bytes = await readStart(typedPath(file));
  const request = { file: { name: path.basename(file), bytes }, options, locale: 'en' } as const;
  return dryRun
    ? importer.preview(request)
    : withDatabase((ctx) => importer.run(ctx, null, request));
}

function describe({ noun }: ImportKind, report: Report): string {
  const {
    columns,
    groups = [],
    name,
    problems,
    notices,
    created,
    updated,
    unchanged,
    dryRun,
  } = report;
  const section = (title: string, remarks: typeof problems): string[] =>
    remarks.map(
      ({ sheet, line, message }, index) =>
        `${index === 0 ? `${title}:\n` : ''}  ${sheet ? `${sheet}, ` : ''}line ${line}: ${message}`,
    );
  const outcome = dryRun
    ? `Dry run, nothing saved: ${created} ${noun}(s) read`
    : `${created} created, ${updated} updated, ${unchanged} unchanged`;
  return [
    ...(columns.length > 0
      ? [`Columns: ${columns.map(({ role }) => role).join(',')} (${noun}s in ${report.language})`]
      : []),
    ...section('Notices', notices),
    ...section('Not imported', problems),
    ...groups.map(({ name, words }) => `Group "${name}": ${words} ${noun}(s)`),
    ...(name && created > 0 ? [`Draft exam "${name}"`] : []),
    `${outcome}, ${problems.length} row(s) not imported.`,
  ].join('\n');
}

export const importCommand: Command = new Command('import')
  .description(
    'import words, grammar or an exam from .xlsx, CSV, TSV or text; an exam also from .docx',
  )
  .addArgument(new Argument('<kind>', 'what the file holds').choices(Object.keys(IMPORT_KINDS)))
  .argument('<file>')
  .option(
    '--group <name>',
    "the group to fill, made as a draft if new, or the new exam's name (default: the file's name)",
  )
  .addOption(
    new Option('--group-id <id>', 'an existing group to fill').conflicts(['group', 'dryRun']),
  )
  .option('--split-lessons', 'make one group for each lesson')
  .addOption(
    new Option('--level <level>', 'the level of new groups, or of the exam').choices(LEVELS),
  )
  .addOption(new Option('--language <code>', 'the language that is studied').choices(LANGUAGES))
  .addOption(
    new Option('--meaning-language <code>', 'the language of the meanings').choices(LANGUAGES),
  )
  .option(
    '--columns <roles>',
    `what each column holds, with commas between. ${Object.entries(IMPORT_KINDS)
      .map(([name, { columns }]) => `For ${name}: ${columns.join(', ')}`)
      .join('. ')}`,
  )
  .option('--sheet <name>', 'read only this sheet of a workbook')
  .option('--dry-run', 'only read the file; no database is opened, so every row counts as new')
  .option('--json', 'print the report as JSON, and nothing else')
  .action(async (name: keyof typeof IMPORT_KINDS, file: string, flags: Flags) => {
    const kind = IMPORT_KINDS[name];
    try {
      const report = await run(kind, file, flags);
      console.log(flags.json ? JSON.stringify(report) : describe(kind, report));
      if (report.rows.length === 0) process.exitCode = 1;
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      const failure = describeFailure(error, 'en');
      if (flags.json) console.log(JSON.stringify(failure));
      else console.error(failure.message);
      process.exitCode = 1;
    }
  });
