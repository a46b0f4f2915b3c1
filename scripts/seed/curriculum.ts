import { createCourse } from '@hangil/api/modules/courses/service';
import { createExam } from '@hangil/api/modules/exams/authoring-service';
import { hasBlueprint } from '@hangil/api/modules/exams/blueprint-service';
import { findExams } from '@hangil/api/modules/exams/record-service';
import { createPoint, grammarGroups } from '@hangil/api/modules/grammar/service';
import { inspectUpload, storeMedia } from '@hangil/api/modules/media/service';
import { createArticle } from '@hangil/api/modules/sidewalk/blog-service';
import { hasTopic } from '@hangil/api/modules/sidewalk/topic-service';
import { findGroups } from '@hangil/api/modules/study/items-service';
import { vocabularyGroups } from '@hangil/api/modules/vocabulary/group-service';
import { appendWords } from '@hangil/api/modules/vocabulary/word-service';
import type { Context } from '@hangil/api/platform/context';
import type { Id } from '@hangil/api/platform/database/model';
import { madeBySeeds, seedOnce, stillSeeded } from '@hangil/api/platform/database/seed-once';
import { loadSharp } from '@hangil/api/platform/sharp';
import { articleResource } from '@hangil/shared/sidewalk/console';
import { type Folder, FOLDERS, namesIn, readBytes, readContent } from './files';
import { articleFile } from './formats/article';
import { courseFile, courseInput } from './formats/course';
import { examFile, examInput, picturesOf } from './formats/exam';
import { grammarFile, vocabularyFile } from './formats/groups';

/** An article is signed by the school, so its readers are told too. */
const ARTICLE_CREDIT =
  '<p><em>Bài viết do mô hình AI soạn, chưa được giáo viên duyệt. Model-written, and not reviewed by a teacher.</em></p>';

async function storePicture(name: string): Promise<string> {
  const sharp = await loadSharp();
  const drawn = await sharp(readBytes(`pictures/${name}.svg`), { density: 108 })
    .png({ compressionLevel: 1 })
    .toBuffer();
  return storeMedia(await inspectUpload(drawn, 'image'));
}

/** Each adds one file through the services that the console uses, and returns its record if it made one. */
const ADD: Record<Folder, (ctx: Context, name: string) => Promise<{ _id: Id } | undefined>> = {
  async vocabulary(ctx, name) {
    const { words, ...input } = readContent(name, vocabularyFile);
    const group = await vocabularyGroups.create(ctx, input);
    await appendWords(ctx, group._id, words);
    return vocabularyGroups.update(ctx, group, { status: 'published' });
  },

  async grammar(ctx, name) {
    const { points, ...input } = readContent(name, grammarFile);
    const group = await grammarGroups.create(ctx, input);
    for (const point of points) await createPoint(ctx, { ...point, groupId: group._id.toString() });
    return grammarGroups.update(ctx, group, { status: 'published' });
  },

  async exams(ctx, name) {
    const file = readContent(name, examFile);
    const pictures = new Map<string | undefined, string>(
      await Promise.all(
        picturesOf(file).map(async (one) => [one, await storePicture(one)] as const),
      ),
    );
    const blueprintId = await stillSeeded(`blueprints/${file.blueprint}`, hasBlueprint);
    return createExam(
      ctx,
      examInput(file, (picture) => pictures.get(picture), blueprintId),
    );
  },

  async courses(ctx, name) {
    const [file, made] = [readContent(name, courseFile), await madeBySeeds()];
    const ids = [...made.values()];
    const [groups, exams] = [await findGroups(ids), await findExams(ids)];
    const input = courseInput(file, (step) => {
      const id = made.get(step) ?? '';
      const content = groups.get(id) ?? exams.get(id);
      const fits = content?.status === 'published' && content.language === file.language;
      return fits && !exams.get(id)?.classOnly ? id : undefined;
    });
    return input.units?.length ? createCourse(ctx, input) : undefined;
  },

  async articles(ctx, name) {
    const { title, html, topic } = readContent(name, articleFile);
    const topicId = await stillSeeded(`topics/${topic}`, hasTopic);
    const input = { title, html: html + ARTICLE_CREDIT, topicId, status: 'published' };
    return createArticle(ctx, articleResource.input.parse(input), null);
  },
};

/** Adds each file that this school has never had, and returns whether it did, for each. */
export async function seedCurriculum(ctx: Context): Promise<boolean[]> {
  const added: boolean[] = [];
  for (const folder of FOLDERS)
    for (const name of namesIn(folder))
      added.push(
        await seedOnce(name, async () => {
          const record = await ADD[folder](ctx, name);
          return record && { [name]: record._id.toString() };
        }),
      );
  return added;
}
