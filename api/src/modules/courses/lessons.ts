import type { Lesson } from '@hangil/shared/courses/schemas';
import { found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { assertAccess } from '../billing/service';
import { visibleTo } from '../content/service';
import { Course, type CourseRow, LessonReading, type LessonStep } from './model';
import { lessonsOf } from './outline';
import { presentLesson } from './presenter';

interface Address {
  id: string;
  lessonId: string;
}

export const accessTo = (
  { free, language }: CourseRow,
  lesson: LessonStep,
): Pick<CourseRow, 'free' | 'language'> => ({ free: free || lesson.free, language });

/** The lesson, if the caller may read it now. */
export async function openLesson(
  ctx: Context,
  caller: Caller,
  { id, lessonId }: Address,
): Promise<Lesson> {
  const course = visibleTo(caller, await Course.findById(id).select('+texts').lean());
  const step = found(lessonsOf(course.units).find(({ _id }) => _id.equals(lessonId)));
  await assertAccess(ctx, caller, accessTo(course, step));
  return presentLesson(step, found(course.texts?.find(({ _id }) => _id.equals(lessonId))));
}

/** Only the first reading counts, so a request that is sent again changes nothing. */
export async function recordReading(ctx: Context, caller: Caller, address: Address): Promise<void> {
  const { title, translations } = await openLesson(ctx, caller, address);
  await LessonReading.updateOne(
    { userId: caller.id, courseId: address.id, lessonId: address.lessonId },
    { $setOnInsert: { title, translations: translations.title, readAt: ctx.clock.now() } },
    { upsert: true },
  );
}
