import { CUSTOM_EXAM } from '@hangil/shared/exams/constants';
import type { ExamImportOptions, ExamImportReport } from '@hangil/shared/exams/import';
import type { Language } from '@hangil/shared/language/languages';
import { fill } from '@hangil/shared/messages/fill';
import { MAX_IMPORT_BYTES } from '@hangil/shared/vocabulary/import';
import { AppError } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { runIsolated } from '../../../platform/sheets/isolated';
import { inFileOrder, wordRemarks } from '../../../platform/sheets/remarks';
import { siblingScript } from '../../../platform/sibling-script';
import { recordChange } from '../../audit/service';
import { type Media, mediaUrl, storeMedia } from '../../media/service';
import { createExam } from '../authoring-service';
import { assemble, type PictureOf, shownTexts } from './assemble';
import { detailsOf } from './details';
import { inspectPictures, picturesIn, stacked, thumbnailUrl } from './pictures';
import type { ExamFile } from './read-file';
import { examWording } from './remarks';
import { review } from './review';

export interface ExamImportRequest {
  file: { name: string; bytes: Buffer };
  options: ExamImportOptions;
  /** The language of the report's messages. */
  locale: Language;
}

interface Prepared {
  report: ExamImportReport;
  description: string;
  paper: ReturnType<typeof assemble>['paper'];
}

async function prepare(
  { file: { name: fileName, bytes }, options, locale }: ExamImportRequest,
  keep: (picture: Media) => Promise<ReturnType<PictureOf>>,
): Promise<Prepared> {
  if (bytes.length > MAX_IMPORT_BYTES)
    throw new AppError('file_too_large', { values: { limit: MAX_IMPORT_BYTES / 1024 ** 2 } });
  const worker = siblingScript(import.meta.url, 'exam-import-worker');
  const file = await runIsolated<ExamFile>(worker, {
    bytes,
    columns: options.columns,
    sheet: options.sheet,
  });
  const pictures = await inspectPictures(file.pictures);
  const { questions, problems, notices } = review(file.drafts, (index) => Boolean(pictures[index]));
  if (file.drafts.length === 0) problems.push({ line: 1, code: 'unknown_columns' });

  const kept = new Map<string, ReturnType<PictureOf>>();
  for (const indexes of shownTexts(questions).map(picturesIn)) {
    if (kept.has(indexes.join())) continue;
    const picture = await stacked(indexes.flatMap((index) => pictures[index] ?? []));
    kept.set(indexes.join(), picture && (await keep(picture)));
  }
  const { paper, ...layout } = assemble(
    questions,
    (text) => kept.get(picturesIn(text).join()),
    (number) => fill(examWording[locale].defaults.section, { number }),
  );

  const { name, description, duration } = detailsOf({ ...file, questions }, fileName, locale);
  const order = inFileOrder(file.sheets.map((sheet) => sheet.name));
  const report = {
    id: null,
    name: options.name ?? name,
    duration,
    language: options.language ?? 'ko',
    ...layout,
    problems: wordRemarks(problems, examWording, locale),
    notices: wordRemarks([...file.notices, ...notices].sort(order), examWording, locale),
    created: questions.length,
    updated: 0,
    unchanged: 0,
    dryRun: true,
    columns: file.columns,
    sheets: file.sheets,
  };
  return { report, description, paper };
}

/** What the file would make. It needs no database. */
export async function previewExam(request: ExamImportRequest): Promise<ExamImportReport> {
  const { report } = await prepare(request, async (picture) => ({
    url: await thumbnailUrl(picture),
  }));
  return report;
}

/** Makes a new draft of a file's good questions. `actorId` is null for the operator. */
export async function importExam(
  ctx: Context,
  actorId: string | null,
  request: ExamImportRequest,
): Promise<ExamImportReport> {
  const { file, options } = request;
  if (options.dryRun) return previewExam(request);
  const { report, description, paper } = await prepare(request, async (picture) => {
    const id = await storeMedia(picture);
    return { id, url: mediaUrl(ctx, id) };
  });
  const { name, duration, language, created } = report;
  if (created === 0) return { ...report, dryRun: false };

  return inTransaction(async () => {
    const details = { name, description, duration, language, level: options.level };
    const exam = await createExam(ctx, { ...details, type: CUSTOM_EXAM, sections: paper });
    const id = exam._id.toString();
    const after = { file: file.name, name, created };
    await recordChange(ctx, {
      actorId,
      action: 'import',
      resource: 'practice-exams',
      recordId: id,
      after,
    });
    return { ...report, id, dryRun: false };
  });
}
