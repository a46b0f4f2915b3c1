import { courseResource } from '@hangil/shared/courses/schemas';
import type { InputOf } from '@hangil/shared/resources';
import { z } from 'zod';
import { explained, flag, heading, headingInput, inThree, others } from './common';

const texts = z.array(z.string());
const entry = z.strictObject({
  text: z.string(),
  sound: z.string().optional(),
  hint: explained.optional(),
});
const activity = z
  .strictObject({
    kind: z.string(),
    title: explained,
    entries: z.array(entry),
    initials: texts,
    vowels: texts,
    finals: texts,
    targets: texts,
    sets: z.array(texts),
    texts,
  })
  .partial();

const lesson = z.strictObject({
  title: inThree,
  body: explained,
  activities: z.array(activity).optional(),
});

/** A step is a lesson, or the name of another file, such as `vocabulary/04-family`. */
export const courseFile = heading.extend({
  units: z.array(
    z.strictObject({ title: inThree, free: flag, steps: z.array(z.union([z.string(), lesson])) }),
  ),
});
export type CourseFile = z.output<typeof courseFile>;

const lessonStep = ({ title, body, ...rest }: z.output<typeof lesson>, free: boolean): object => ({
  ...rest,
  kind: 'lesson',
  title: title.vi,
  body: body.vi,
  translations: { title: others(title), body: others(body) },
  free,
});

function contentStep(name: string, id: string | undefined): object[] {
  const [folder] = name.split('/');
  if (!id) return [];
  return [folder === 'exams' ? { kind: 'exam', examId: id } : { kind: folder, groupId: id }];
}

/** It leaves out a step for which `idOf` has nothing, and a unit that is then empty. */
export function courseInput(
  file: CourseFile,
  idOf: (name: string) => string | undefined,
): InputOf<'courses'> {
  const units = file.units.map(({ title, free, steps }) => ({
    title: title.vi,
    translations: { title: others(title) },
    steps: steps.flatMap((step) =>
      typeof step === 'string' ? contentStep(step, idOf(step)) : lessonStep(step, free),
    ),
  }));
  return courseResource.input.parse({
    ...headingInput(file),
    status: 'published',
    units: units.filter(({ steps }) => steps.length > 0),
  });
}
