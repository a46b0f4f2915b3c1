import { suggestReadings } from '@hangil/api/modules/vocabulary/hanja/suggest-service';
import { hanjaIn } from '@hangil/shared/korean/hanja';
import type { PartOfSpeech } from '@hangil/shared/vocabulary/constants';
import { Command } from 'commander';
import { z } from 'zod';
import { namesIn, readContent } from '../seed/files';
import { vocabularyFile } from '../seed/formats/groups';
import { rowsOf, share } from './figures';

const PARTS: Record<string, PartOfSpeech> = {
  명사: 'noun',
  동사: 'verb',
  형용사: 'adjective',
  부사: 'adverb',
  대명사: 'pronoun',
  수사: 'numeral',
  '의존 명사': 'counter',
  관형사: 'determiner',
  조사: 'particle',
  감탄사: 'interjection',
};

type Word = z.output<typeof vocabularyFile>['words'][number];
type Facts = Record<'partOfSpeech' | 'hanja' | 'pronunciation', string[]>;

const charactersOf = (origin: string): string => hanjaIn(origin.normalize('NFC')).join('');

/** Hóa and hoá are one syllable, and so are lí and lý. */
const lettersOf = (syllable: string): string =>
  Array.from(syllable.normalize('NFD').replace('y', 'i')).sort().join('');
const sameSyllable = (one: string, other: string): boolean => lettersOf(one) === lettersOf(other);

function readDictionary(file: string): Map<string, Facts[]> {
  const entries = new Map<string, Facts[]>();
  for (const [, word = '', , part = '', , origin = '', sounds = ''] of rowsOf(file)) {
    const facts = {
      partOfSpeech: [PARTS[part] ?? part],
      hanja: origin.split('/').map(charactersOf),
      // It gives none for a loanword.
      pronunciation: sounds.replaceAll('ː', '').split('|').filter(Boolean),
    };
    entries.set(word, [...(entries.get(word) ?? []), facts]);
  }
  return entries;
}

function differences(
  { partOfSpeech, hanja = '', pronunciation = '' }: Word,
  entry: Facts,
): string[] {
  const pairs: [string, string[]][] = [
    [partOfSpeech, entry.partOfSpeech],
    [charactersOf(hanja), entry.hanja],
    [pronunciation, entry.pronunciation],
  ];
  return pairs
    .filter(([ours, theirs]) => theirs.length > 0 && !theirs.includes(ours))
    .map(([ours, theirs]) => `${ours || 'none'} for ${theirs.join(' or ') || 'none'}`);
}

new Command('npm run measure:vocabulary')
  .description(
    'compare the starter words with a graded dictionary, and fail on a difference that has no reason',
  )
  .argument(
    '<dictionary>',
    'a TSV: id, word, homonym, part of speech, level, origin, pronunciations',
  )
  .action((file: string) => {
    const dictionary = readDictionary(file);
    const reasons = readContent('dictionary-differences', z.record(z.string(), z.string()));
    const words = namesIn('vocabulary')
      .map((name) => readContent(name, vocabularyFile))
      .flatMap((group) => (group.language === 'ko' ? group.words : []))
      .filter(({ word }) => !word.includes(' '));
    const listed = words.filter(({ word }) => dictionary.has(word));
    const differing = listed.flatMap((one) => {
      // Of several homonyms, the nearest is the one meant.
      const [nearest = []] = (dictionary.get(one.word) ?? [])
        .map((entry) => differences(one, entry))
        .sort((first, second) => first.length - second.length);
      return nearest.length > 0 ? { word: one.word, nearest } : [];
    });
    console.log(`Graded entries: ${share(listed.length, words.length)}`);
    console.log(`Of those, differing: ${share(differing.length, listed.length)}`);
    for (const { word, nearest } of differing)
      console.log(`  ${word}: ${nearest.join(', ')}. ${reasons[word] ?? 'NO REASON GIVEN'}`);
    const readings = words.flatMap(({ word, hanja = '', hanViet = '' }) =>
      suggestReadings(word, hanja).characters.map((one, at) => ({
        word,
        ...one,
        ours: hanViet.split(' ')[at] ?? '',
      })),
    );
    const unlisted = readings.filter(
      ({ ours, readings: known }) => !known.some((one) => sameSyllable(one, ours)),
    );
    console.log(
      `Hán-Việt readings that the console does not list: ${share(unlisted.length, readings.length)}`,
    );
    for (const { word, character, ours, readings: known } of unlisted)
      console.log(
        `  ${word}: ${character} ${ours} for ${known.join(' or ')}. ${reasons[word] ?? 'NO REASON GIVEN'}`,
      );
    process.exitCode = [...differing, ...unlisted].every(({ word }) => reasons[word]) ? 0 : 1;
  })
  .parse();
