import type { Resources } from '@hangil/shared/resources';
import { found } from '../../platform/app-error';
import { listRows } from '../../platform/database/list';
import type { ResourceService } from '../../platform/resource-service';
import { catalogueColumns } from '../content/sheet-service';
import { sheetColumns } from '../settings/list-service';
import { Course, type CourseRow } from './model';
import { contentsOf } from './outline';
import { presentRecord } from './presenter';
import { assertSound } from './rules';
import { courseSearchKey, createCourse } from './service';
import { storedUnits } from './unit-input';

export const coursesResource: ResourceService<Resources['courses'], CourseRow> = {
  // Said here too, since sorting by a translated name takes no notice of the model's `select`.
  list: (filter, slice) => listRows(Course, filter, { ...slice, without: 'texts' }),

  find: (id) => Course.findById(id).select('+texts').lean(),

  async present(_ctx, courses) {
    const contents = await contentsOf(courses.flatMap(({ units }) => units));
    return courses.map((course) => presentRecord(course, contents));
  },

  create: createCourse,
  columns: sheetColumns((cells) => [
    ...catalogueColumns(cells),
    [cells.headers.units, ({ units }) => units.length],
    [cells.headers.steps, ({ units }) => units.flatMap(({ steps }) => steps).length],
    ...cells.stamps,
  ]),

  async update(ctx, before, { units, ...details }) {
    const changes = { ...details, ...(units && storedUnits(units, before.units)) };
    const course = { ...before, ...changes };
    await assertSound(course, before);
    const updated = await Course.findByIdAndUpdate(
      before._id,
      { ...changes, searchKey: courseSearchKey(course), updatedAt: ctx.clock.now() },
      { returnDocument: 'after' },
    )
      .select('+texts')
      .lean();
    return found(updated);
  },

  /** Its groups and exams stay, and so does what learners have read. */
  async remove(_ctx, { _id }) {
    await Course.deleteOne({ _id });
  },
};
