import { isDeepStrictEqual } from 'node:util';
import { CUSTOM_EXAM } from '@hangil/shared/exams/constants';
import { type PlacedQuestion, pointsOf, questionsOf, rounded } from '@hangil/shared/exams/outline';
import { withKeyOf } from '@hangil/shared/exams/regrading';
import { LRUCache } from 'lru-cache';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import type { AttemptRow } from './attempt-model';
import { Blueprint, Exam, type ExamRow, type Paper, Version, type VersionRow } from './model';

export interface Sat extends Paper {
  questions: PlacedQuestion[];
}

export const withQuestions = (paper: Paper): Sat => ({
  ...paper,
  questions: questionsOf(paper.sections),
});

/** A version never changes, so every process may keep it. A whole exam hall then reads it once. */
const papers = new LRUCache<string, Sat>({
  max: 100,
  // Outside any transaction, since other requests may be waiting for the same load.
  fetchMethod: async (id) =>
    withQuestions(found(await Version.findById(id).session(null).lean()).paper),
  ignoreFetchAbort: true,
});

export const paperOfVersion = (versionId: Id): Promise<Sat> =>
  papers.forceFetch(versionId.toString());

/** What the learner was asked, with the keys of any regrade since. */
export async function paperOf({
  versionId,
  regrades,
}: Pick<AttemptRow, 'versionId' | 'regrades'>): Promise<Sat> {
  let paper = await paperOfVersion(versionId);
  for (const regrade of regrades) {
    const later = new Map(
      (await paperOfVersion(regrade.versionId)).questions.map((one) => [one.id, one]),
    );
    const questions = paper.questions.map((asked) => ({
      ...asked,
      ...withKeyOf(asked, later.get(asked.id) ?? asked),
    }));
    paper = { ...paper, questions };
  }
  return paper;
}

/** The exam as it stands. A paper shorter than its blueprint gets the same cuts in proportion. */
export async function draftPaper({
  name,
  translations,
  language,
  level,
  duration,
  sections,
  type,
}: ExamRow): Promise<Paper> {
  const blueprint = type === CUSTOM_EXAM ? null : await Blueprint.findById(type).lean();
  const scale = blueprint ? pointsOf(questionsOf(sections)) / pointsOf(blueprint.sections) : 1;
  return {
    name,
    translations: { name: translations?.name ?? {} },
    language,
    level,
    duration,
    sections,
    blueprint: blueprint?.name ?? null,
    levels: (blueprint?.levels ?? []).map((cut) => ({
      name: cut.name,
      from: rounded(cut.from * scale),
    })),
    target: blueprint?.target ? rounded(blueprint.target * scale) : null,
  };
}

/** Makes a new version of a published exam, if it differs from its last. Call it in the transaction that changed it. */
export async function publishVersion(ctx: Context, exam: ExamRow): Promise<ExamRow> {
  if (exam.status !== 'published') return exam;
  const paper = await draftPaper(exam);
  const last: VersionRow | null = exam.versionId
    ? await Version.findById(exam.versionId).lean()
    : null;
  if (isDeepStrictEqual(last?.paper, paper)) return exam;
  const version = exam.version + 1;
  const { _id: versionId } = await Version.create({
    examId: exam._id,
    number: version,
    paper,
    publishedAt: ctx.clock.now(),
  });
  await Exam.updateOne({ _id: exam._id }, { version, versionId });
  return { ...exam, version, versionId };
}
