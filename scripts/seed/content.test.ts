import { LANGUAGES } from '@hangil/shared/language/languages';
import { describe, expect, test } from 'vitest';
import { repeatedIn } from './checks/faults';
import { faultsOf } from './checks/files';
import { FOLDERS, namesIn, readContent } from './files';
import { courseFile } from './formats/course';
import { examFile } from './formats/exam';
import { grammarFile, vocabularyFile } from './formats/groups';

test.each(FOLDERS.flatMap(namesIn))("%s keeps the product's own rules", async (name) => {
  expect(await faultsOf(name)).toEqual([]);
});

describe('the whole', () => {
  const vocabulary = namesIn('vocabulary').map((name) => readContent(name, vocabularyFile));
  const grammar = namesIn('grammar').map((name) => readContent(name, grammarFile));
  const inKorean = ({ language }) => language === 'ko';
  const words = vocabulary.filter(inKorean).flatMap((group) => group.words);
  const points = grammar.filter(inKorean).flatMap((group) => group.points);

  test('has 800 Korean words and 60 points, and repeats no meaning of a word and no example', () => {
    expect(new Set(words.map(({ word }) => word)).size).toBeGreaterThanOrEqual(800);
    expect(points.length).toBeGreaterThanOrEqual(60);
    expect(repeatedIn(words.map(({ word, meanings }) => `${word} ${meanings.en}`))).toEqual([]);
    expect(repeatedIn(words.map(({ example }) => example))).toEqual([]);
    expect(repeatedIn(points.map(({ title }) => title))).toEqual([]);
  });

  test('reads one run of hanja in one way', () => {
    const readings = new Set(
      words.flatMap(({ hanja, hanViet }) => (hanja ? `${hanja} ${hanViet}` : [])),
    );
    expect(repeatedIn([...readings].map((reading) => reading.split(' ')[0]))).toEqual([]);
  });

  test.each(LANGUAGES.filter((one) => one !== 'ko'))(
    'gives a plan for %s something to study',
    (taught) => {
      const own = ({ language }) => language === taught;
      expect(vocabulary.filter(own).map((group) => group.words.length)).toEqual([25, 25]);
      expect(grammar.filter(own)).toHaveLength(1);
    },
  );

  test('puts each Korean group in exactly one course', () => {
    const steps = namesIn('courses')
      .flatMap((name) => readContent(name, courseFile).units)
      .flatMap((unit) => unit.steps)
      .filter((step) => typeof step === 'string' && !step.startsWith('exams/'));
    const groups = [
      ...namesIn('grammar').filter((_, at) => inKorean(grammar[at])),
      ...namesIn('vocabulary').filter((_, at) => inKorean(vocabulary[at])),
    ];
    expect(steps.toSorted((one, other) => one.localeCompare(other))).toEqual(groups);
  });

  test('has whole TOPIK I and EPS-TOPIK mocks, a free sample and a writing set', () => {
    const shapes = namesIn('exams').map((name) => {
      const { blueprint, whole, free, sections } = readContent(name, examFile);
      const questions = sections.flatMap(({ parts }) => parts).flatMap((part) => part.questions);
      return [blueprint, whole, free, questions.length];
    });
    expect(shapes).toEqual([
      [undefined, false, true, 12],
      ['topik-1', true, false, 70],
      ['eps-topik', true, false, 40],
      ['topik-2', false, false, 4],
    ]);
  });
});
