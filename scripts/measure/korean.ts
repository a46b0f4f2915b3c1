import { koreanAnalyser } from '@hangil/api/platform/analyser';
import { findWord } from '@hangil/shared/grading/find-word';
import { gradeWord } from '@hangil/shared/grading/grade';
import { conjugate } from '@hangil/shared/korean/conjugate';
import { lettersOf, withLetters } from '@hangil/shared/korean/hangul';
import { type Analyser, writtenWords } from '@hangil/shared/korean/written-words';
import { EXERCISES, MAX_ANSWER_LENGTH } from '@hangil/shared/study/exercises';
import { Command } from 'commander';
import { rowsOf, share } from './figures';
import { measurePatterns } from './patterns';

const MERGED: Record<string, string> = {
  ㅣ어: 'ㅕ',
  ㅜ어: 'ㅜㅓ',
  ㅗ아: 'ㅗㅏ',
  ㅐ어: 'ㅐ',
  ㅔ어: 'ㅔ',
  ㅏ여: 'ㅐ',
};

/** The standard contraction of a listed form, written apart from the conjugator: 기다리어 is 기다려. */
function contracted(form: string): string {
  const stem = form.slice(0, -1);
  const { vowel, final } = lettersOf(stem);
  const merged = MERGED[vowel + form.slice(-1)];
  return merged && !final ? withLetters(stem, { vowel: merged }) : form;
}

function measureConjugation(rows: string[][]): void {
  const lemmas = [...new Set(rows.map(([lemma = '']) => lemma))].flatMap((lemma) => {
    const own = rows.filter(([other]) => other === lemma);
    const isHomograph = new Set(own.map((row) => row[3])).size > 1;
    return isHomograph
      ? []
      : {
          lemma,
          isAdjective: own[0]?.[1] === '형용사',
          listed: own.flatMap((row) => row[4]?.split('|') ?? []),
        };
  });
  for (const allowContraction of [true, false]) {
    const missed = lemmas.filter(({ listed, ...predicate }) => {
      const { polite = '', because = '', formal = '' } = conjugate(predicate) ?? {};
      const kinds: [string, string[]][] = [
        [
          polite.slice(0, -1),
          listed.filter(
            (form) =>
              /^(ㅏ|ㅓ|ㅐ|ㅔ|ㅕ|ㅒ|ㅖ|ㅗㅏ|ㅗㅐ|ㅜㅓ)$/.test(lettersOf(form).vowel) &&
              !lettersOf(form).final &&
              !form.endsWith('니다'),
          ),
        ],
        [because.slice(0, -1), listed.filter((form) => form.endsWith('니'))],
        [formal, listed.filter((form) => form.endsWith('니다'))],
      ];
      return kinds.some(
        ([ours, theirs]) =>
          theirs.length > 0 &&
          !theirs.some((form) => form === ours || (allowContraction && contracted(form) === ours)),
      );
    });
    console.log(
      `Lemmas that agree, ${allowContraction ? 'contractions allowed' : 'letter for letter'}: ${share(lemmas.length - missed.length, lemmas.length)}`,
    );
    if (allowContraction) console.log(`  Not: ${missed.map(({ lemma }) => lemma).join(' ')}`);
  }
}

function measureFinding(rows: string[][], analyse: Analyser | undefined): void {
  const sentences = rows
    .filter((row) => row[2] === 'no')
    .map(([text = '', verbs = '']) => ({
      words: writtenWords(text, analyse),
      verbs: verbs.split('|').filter(Boolean),
    }));
  const everyVerb = [...new Set(sentences.flatMap(({ verbs }) => verbs))];
  const trials = sentences.flatMap(({ words, verbs }) =>
    everyVerb.map((key) => ({
      listed: verbs.includes(key),
      found: findWord(words, { key, language: 'ko', partOfSpeech: 'verb' }).length > 0,
    })),
  );
  for (const listed of [true, false]) {
    const own = trials.filter((trial) => trial.listed === listed);
    console.log(
      `${listed ? 'Listed' : 'Absent'} verbs found, ${analyse ? 'with' : 'without'} the analyser: ${share(own.filter(({ found }) => found).length, own.length)}`,
    );
  }
}

function measureLongInput(analyse: Analyser): void {
  const keys = [
    '춥다',
    '(가)'.repeat(16),
    '가/나 '.repeat(12),
    '1 2 3 4 5 '.repeat(5),
    `${'가 '.repeat(23)}가다`,
  ];
  const answers = ['나', '가 ', '7 ', '오늘은 추워요. '].map((unit) =>
    unit.repeat(MAX_ANSWER_LENGTH).slice(0, MAX_ANSWER_LENGTH),
  );
  const times = keys
    .flatMap((word) =>
      answers.flatMap((given) =>
        EXERCISES.map((exercise) => {
          const start = performance.now();
          gradeWord(
            { word, meanings: { ko: word }, partOfSpeech: 'phrase' },
            { exercise, given },
            { language: 'ko', analyse },
          );
          return performance.now() - start;
        }),
      ),
    )
    .sort((a, b) => a - b);
  console.log(
    `The longest answer allowed: median ${times[times.length >> 1]?.toFixed(1)} ms, slowest ${times.at(-1)?.toFixed(0)} ms`,
  );
}

await new Command('npm run measure:korean')
  .description(
    'measure the conjugator and the word and pattern finders; docs/korean.md describes the two files',
  )
  .argument('<conjugations.tsv>')
  .argument('<sentences.tsv>')
  .action(async (conjugations: string, sentences: string) => {
    const analyse = await koreanAnalyser();
    measureConjugation(rowsOf(conjugations));
    for (const one of [analyse, undefined]) measureFinding(rowsOf(sentences), one);
    measurePatterns(
      rowsOf(sentences).flatMap(([text = '', , misspelt]) => (misspelt === 'no' ? text : [])),
      analyse,
    );
    measureLongInput(analyse);
  })
  .parseAsync();
