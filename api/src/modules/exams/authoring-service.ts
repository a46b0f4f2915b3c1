import { CUSTOM_EXAM, MAX_QUESTIONS } from '@hangil/shared/exams/constants';
import { durationOf, pointsOf, questionsOf } from '@hangil/shared/exams/outline';
import type { Section } from '@hangil/shared/exams/paper';
import { type Fault, publishingFaults } from '@hangil/shared/exams/publishing';
import { searchKey } from '@hangil/shared/language/search-key';
import type { MediaKind } from '@hangil/shared/media/limits';
import type { InputOf, Resources } from '@hangil/shared/resources';
import { Types } from 'mongoose';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { presentStamps, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import type { ResourceService } from '../../platform/resource-service';
import { presentPublished } from '../content/service';
import { kindsOfMedia, mediaUrl } from '../media/service';
import { hasBlueprint } from './blueprint-service';
import { assertMayBecome } from './class-sitting';
import { Exam, type ExamRow } from './model';
import { examColumns } from './sheets';
import { publishVersion } from './versions';

type ExamInput = InputOf<'practice-exams'>;

function withIds(sections: NonNullable<ExamInput['sections']>): Section[] {
  const taken = new Set<string>();
  // A copied section, passage or question comes with its original's id.
  function own(id: string | undefined): string {
    const given = id && !taken.has(id) ? id : new Types.ObjectId().toString();
    taken.add(given);
    return given;
  }
  return sections.map((section) => {
    const passages = section.passages.map((passage) => ({ ...passage, id: own(passage.id) }));
    const questions = section.questions.map(({ id, passageId, ...question }) => ({
      ...question,
      id: own(id),
      passageId:
        passages[section.passages.findIndex((one) => one.id === passageId)]?.id ?? passageId,
    }));
    return { ...section, id: own(section.id), passages, questions };
  });
}

interface MediaUse {
  id: string;
  kind: MediaKind;
  path: Fault['path'];
}

/** Every `imageId` and `audioId`, at any depth. */
function mediaIn(part: unknown, path: Fault['path']): MediaUse[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([field, value]: [string, unknown]) => {
    const kind = field === 'imageId' ? 'image' : field === 'audioId' ? 'audio' : undefined;
    const at = [...path, field];
    return kind && typeof value === 'string' ? { id: value, kind, path: at } : mediaIn(value, at);
  });
}

/** Only a section's own recording, at `sections.N.audioId`, may be a long one. */
const fits = (stored: unknown, { kind, path }: MediaUse): boolean =>
  stored === kind || (stored === 'longAudio' && path.length === 3);

function refuseAny(faults: Fault[], code: 'validation_failed' | 'exam_incomplete'): void {
  if (faults.length > 0)
    throw new AppError(code, { issues: faults.map((fault) => ({ code: 'custom', ...fault })) });
}

type Checked = Pick<
  ExamRow,
  'name' | 'description' | 'translations' | 'type' | 'duration' | 'sections' | 'status'
>;

/** Refuses an exam that may not be stored, and returns the fields that follow from the rest. */
async function checked(
  exam: Checked,
): Promise<Pick<ExamRow, 'duration' | 'questionCount' | 'searchKey'>> {
  const { sections, type, name, translations } = exam;
  const questionCount = questionsOf(sections).length;
  if (questionCount > MAX_QUESTIONS) throw fieldError('sections', 'tooManyQuestions');
  if (type !== CUSTOM_EXAM && !(await hasBlueprint(type)))
    throw fieldError('type', 'missingRecord');
  const uses = mediaIn(sections, ['sections']);
  const kinds = await kindsOfMedia(uses.map(({ id }) => id));
  refuseAny(
    uses.flatMap((use) =>
      fits(kinds.get(use.id), use) ? [] : { path: use.path, message: 'missingRecord' },
    ),
    'validation_failed',
  );
  if (exam.status === 'published') refuseAny(publishingFaults(sections), 'exam_incomplete');
  return {
    duration: durationOf(sections, exam.duration),
    questionCount,
    searchKey: searchKey(name, exam.description, ...Object.values(translations?.name ?? {})),
  };
}

export function createExam(
  ctx: Context,
  { sections = [], language = 'ko', level = 'beginner', status = 'draft', ...details }: ExamInput,
): Promise<ExamRow> {
  return inTransaction(async () => {
    const exam = { ...details, language, level, status, sections: withIds(sections) };
    const { _id } = await Exam.create({
      ...exam,
      ...(await checked(exam)),
      ...stampsAt(ctx.clock.now()),
    });
    return publishVersion(ctx, found(await Exam.findById(_id).lean()));
  });
}

export const examsResource: ResourceService<Resources['practice-exams'], ExamRow> = {
  list: ({ classOnly, ...filter }, slice) =>
    listRows(
      Exam,
      { ...filter, classOnly: classOnly === false ? { $ne: true } : classOnly },
      slice,
    ),
  find: (id) => Exam.findById(id).lean(),
  create: createExam,
  columns: examColumns,

  async update(ctx, before, { sections, ...details }) {
    await assertMayBecome(ctx, before, details.classOnly);
    const changes = { ...details, ...(sections && { sections: withIds(sections) }) };
    const updated = await Exam.findByIdAndUpdate(
      before._id,
      { ...changes, ...(await checked({ ...before, ...changes })), updatedAt: ctx.clock.now() },
      { returnDocument: 'after' },
    ).lean();
    return publishVersion(ctx, found(updated));
  },

  /** Its versions stay, for the attempts that point at them. */
  async remove(_ctx, { _id }) {
    await Exam.deleteOne({ _id });
  },

  present: (ctx, exams) =>
    exams.map((exam) => ({
      ...presentPublished(exam),
      ...presentStamps(exam),
      status: exam.status,
      starter: exam.starter === true,
      type: exam.type,
      duration: exam.duration,
      sections: exam.sections,
      classOnly: exam.classOnly === true,
      mediaUrls: Object.fromEntries(
        mediaIn(exam.sections, []).map(({ id }) => [id, mediaUrl(ctx, id)]),
      ),
      questionCount: exam.questionCount,
      maxScore: pointsOf(questionsOf(exam.sections)),
      version: exam.version,
    })),
};
