import { createCourse } from '@hangil/api/modules/courses/service';
import { createPoint, grammarGroups } from '@hangil/api/modules/grammar/service';
import { vocabularyGroups } from '@hangil/api/modules/vocabulary/group-service';
import { createWord } from '@hangil/api/modules/vocabulary/word-service';
import type { Context } from '@hangil/api/platform/context';
import { groupInput } from '@hangil/shared/content/schemas';
import { courseResource } from '@hangil/shared/courses/schemas';
import { pointContent } from '@hangil/shared/grammar/schemas';
import { wordContent } from '@hangil/shared/vocabulary/schemas';
import * as z from 'zod';
import firstCourse from './content/first-course.json';
import firstGrammar from './content/first-grammar.json';
import firstWords from './content/first-words.json';

export async function addFirstWords(ctx: Context): Promise<void> {
  const { words, ...input } = groupInput.extend({ words: z.array(wordContent) }).parse(firstWords);
  const group = await vocabularyGroups.create(ctx, input);
  for (const word of words) await createWord(ctx, { ...word, groupId: group._id.toString() });
  await vocabularyGroups.update(ctx, group, { status: 'published' });
}

export async function addFirstGrammar(ctx: Context): Promise<void> {
  const { points, ...input } = groupInput
    .extend({ points: z.array(pointContent) })
    .parse(firstGrammar);
  const group = await grammarGroups.create(ctx, input);
  for (const point of points) await createPoint(ctx, { ...point, groupId: group._id.toString() });
  await grammarGroups.update(ctx, group, { status: 'published' });
}

/** It leaves out a starter group that the school has renamed or deleted by now. */
export async function addFirstCourse(ctx: Context): Promise<void> {
  const { unit, lesson, ...details } = firstCourse;
  const steps: object[] = [{ ...lesson, kind: 'lesson' }];
  for (const [store, { name }] of [
    [vocabularyGroups, firstWords],
    [grammarGroups, firstGrammar],
  ] as const) {
    const group = await store.findNamed(name, 'ko');
    if (group) steps.push({ kind: store.kind, groupId: group._id.toString() });
  }
  const course = { ...details, status: 'published', units: [{ ...unit, steps }] };
  await createCourse(ctx, courseResource.input.parse(course));
}
