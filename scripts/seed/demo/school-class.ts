import { randomUUID } from 'node:crypto';
import { assignmentsResource } from '@hangil/api/modules/classes/assignment-service';
import { classesResource } from '@hangil/api/modules/classes/class-service';
import { joinClass } from '@hangil/api/modules/classes/membership-service';
import type { ExamHeading } from '@hangil/api/modules/exams/record-service';
import type { AnyGroup } from '@hangil/api/modules/study/items-service';
import { markSentence, sentences } from '@hangil/api/modules/study/marking-service';
import { requestComment } from '@hangil/api/modules/study/sentence-service';
import { submitAnswer } from '@hangil/api/modules/study/service';
import { wordsOf } from '@hangil/api/modules/vocabulary/word-service';
import { found } from '@hangil/api/platform/app-error';
import type { Context } from '@hangil/api/platform/context';
import { ago, type Person } from './people';
import type { Script } from './script';

export interface Work {
  content: AnyGroup | ExamHeading;
  setDaysAgo: number;
  dueInDays: number;
}

export async function addClass(
  ctx: Context,
  { class: name }: Script,
  teacher: Person,
  members: Person[],
  work: Work[],
): Promise<void> {
  const { _id, code } = await found(classesResource.create)(
    ago(ctx, teacher.joinedDaysAgo),
    { name },
    teacher,
  );
  for (const member of members) await joinClass(ago(ctx, member.joinedDaysAgo), member, code);
  for (const { content, setDaysAgo, dueInDays } of work) {
    const dueAt = ago(ctx, -dueInDays).clock.now().toISOString();
    const input = {
      classId: _id.toString(),
      kind: content.kind,
      contentId: content._id.toString(),
      dueAt,
    };
    await found(assignmentsResource.create)(ago(ctx, setDaysAgo), input, teacher);
  }
}

/** One from each writer. Those that the script comments on are marked, and the rest wait. */
export async function sendSentences(
  ctx: Context,
  script: Script,
  teacher: Person,
  writers: Person[],
  group: AnyGroup,
): Promise<void> {
  const words = await wordsOf(group._id);
  for (const [at, { word, text, comment }] of script.sentences.entries()) {
    const [writer, item] = [writers[at], words.find((one) => one.word === word)];
    if (!writer || !item) continue;
    const [id, then] = [randomUUID(), ago(ctx, 1, 30 + at)];
    await submitAnswer(then, writer, {
      id,
      itemId: item._id.toString(),
      exercise: 'write-sentence',
      given: text,
    });
    await requestComment(then, writer.id, id);
    const [sent] = await sentences.handed({ userId: { $in: [writer.user._id] } });
    if (sent && comment)
      await markSentence(ago(ctx, 1, 120), teacher, sent._id.toString(), { points: 10, comment });
  }
}
