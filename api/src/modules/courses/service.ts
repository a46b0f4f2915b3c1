import type { ByLanguage } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import type { Context } from '../../platform/context';
import { type Id, stampsAt } from '../../platform/database/model';
import { OWN_PUBLISHED, type Published } from '../content/service';
import { Course, type CourseRow, LessonReading } from './model';
import { contentsOf, groupIdsOf, lessonsOf, outlineOf } from './outline';
import { assertSound } from './rules';
import { storedUnits } from './unit-input';

export const courseSearchKey = ({
  name,
  translations,
}: Pick<InputOf<'courses'>, 'name' | 'translations'>): string =>
  searchKey(name, ...Object.values(translations?.name ?? {}));

export async function createCourse(
  ctx: Context,
  { units = [], language = 'ko', status = 'draft', ...details }: InputOf<'courses'>,
): Promise<CourseRow> {
  const course = { ...details, language, status, ...storedUnits(units, []) };
  await assertSound(course);
  const created = await Course.create({
    ...course,
    searchKey: courseSearchKey(details),
    ...stampsAt(ctx.clock.now()),
  });
  return created.toObject();
}

/** The course if it is published, with its published groups in the order of its path. */
export async function publishedCourse(
  id: string,
): Promise<(Published & { groupIds: Id[] }) | null> {
  const row = await Course.findOne({ _id: id, status: 'published' }).lean();
  if (!row) return null;
  const { units, ...course } = row;
  return { ...course, groupIds: groupIdsOf(outlineOf(units, await contentsOf(units))) };
}

interface LessonRead {
  lessonId: string;
  courseId: string;
  title: string;
  translations: ByLanguage;
  /** Still in a published course. */
  available: boolean;
  readAt: Date;
}

/** Latest first. A lesson that has gone keeps the title under which it was read. */
export async function lessonsRead(userId: string): Promise<LessonRead[]> {
  const readings = await LessonReading.find({ userId }).sort({ readAt: -1, _id: -1 }).lean();
  const courses = await Course.find({
    _id: { $in: readings.map(({ courseId }) => courseId) },
    status: 'published',
  }).lean();
  const lessons = new Map(
    courses.flatMap(({ units }) => lessonsOf(units)).map((step) => [step._id.toString(), step]),
  );
  return readings.map((reading) => {
    const lessonId = reading.lessonId.toString();
    const { title, translations = {} } = lessons.get(lessonId) ?? reading;
    return {
      lessonId,
      courseId: reading.courseId.toString(),
      title,
      translations,
      available: lessons.has(lessonId),
      readAt: reading.readAt,
    };
  });
}

export async function lastReadCourseId(userId: string): Promise<string | null> {
  const reading = await LessonReading.findOne({ userId }).sort({ readAt: -1, _id: -1 }).lean();
  return reading && (await Course.exists({ _id: reading.courseId, status: 'published' }))
    ? reading.courseId.toString()
    : null;
}

export async function eraseCourseHistory(userId: Id | string): Promise<void> {
  await LessonReading.deleteMany({ userId });
}

export { listCourses } from './catalogue';

export async function groupsByCourse(): Promise<{ id: string; groupIds: Id[] }[]> {
  const courses = await Course.find({ status: 'published' }).select('units').lean();
  return courses.map(({ _id, units }) => ({ id: _id.toString(), groupIds: groupIdsOf(units) }));
}

export const hasOwnCourse = async (): Promise<boolean> =>
  Boolean(await Course.exists(OWN_PUBLISHED));
