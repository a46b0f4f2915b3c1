import { koreanAnalyser } from '@hangil/api/platform/analyser';
import { articleResource } from '@hangil/shared/sidewalk/console';
import { z } from 'zod';
import topics from '../content/topics.json';
import { hasFile, readContent } from '../files';
import { articleFile } from '../formats/article';
import { courseFile, courseInput } from '../formats/course';
import { examFaults } from './exams';
import { unless } from './faults';
import { grammarFaults, vocabularyFaults } from './groups';

const freedom = z.looseObject({ free: z.stringbool().default(false) });

function courseFaults(name: string): string[] {
  const file = readContent(name, courseFile);
  courseInput(file, () => undefined);
  return file.units.flatMap(({ free, steps }, at) => [
    ...unless(at > 0 || free || file.free, 'its first unit is not free'),
    ...steps
      .filter((step) => typeof step === 'string')
      .flatMap((step) =>
        hasFile(`${step}.yaml`)
          ? unless(
              !(free || file.free) || readContent(step, freedom).free,
              `${step}: it is paid, in a free unit`,
            )
          : [`${step}: no such file`],
      ),
  ]);
}

function articleFaults(name: string): string[] {
  const { topic, ...article } = readContent(name, articleFile);
  articleResource.input.parse(article);
  return unless(
    topics.some((one) => one.name === topic),
    `${topic}: no such topic`,
  );
}

/** What is wrong with one file, named as `namesIn` does. It needs no database. */
export async function faultsOf(name: string): Promise<string[]> {
  const [folder] = name.split('/');
  if (folder === 'vocabulary') return vocabularyFaults(name, await koreanAnalyser());
  if (folder === 'grammar') return grammarFaults(name, await koreanAnalyser());
  if (folder === 'exams') return examFaults(name);
  return folder === 'courses' ? courseFaults(name) : articleFaults(name);
}
