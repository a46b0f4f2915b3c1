import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type ByLanguage, LANGUAGES, pickText } from '@hangil/shared/language/languages';
import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import { excerpt } from '../../../../platform/sheets/remarks';
import type { WordRow } from '../../model';
import type { Finding, Notice, NoticeCode, Problem } from '../remarks';
import type { Entry, Stated } from '../rows/entry';
import { matchWords, shareMeaning, withoutDuplicates } from './match-words';
import { mergeChecked } from './merge-checked';

type Content = Required<Stated>;

export interface Step {
  entry: Entry;
  /** The word as it will be. */
  content: Content;
  stored?: WordRow;
  outcome: WordImportReport['rows'][number]['outcome'];
  notices: Notice[];
}

export interface GroupPlan {
  steps: Step[];
  problems: Problem[];
  notices: Notice[];
}

function mergeTexts(stored: ByLanguage = {}, stated: ByLanguage = {}): ByLanguage {
  const merged: ByLanguage = {};
  for (const language of LANGUAGES) {
    const text = stated[language] ?? stored[language];
    if (text) merged[language] = text;
  }
  return merged;
}

/** The keys are always in one order, so that two results compare as JSON. */
function merge(
  stated: Stated,
  stored: WordRow | undefined,
): { content: Content; findings: Finding<NoticeCode>[] } {
  const { fields, findings } = mergeChecked(stated, stored);
  const content = {
    word: stated.word,
    meanings: mergeTexts(stored?.meanings, stated.meanings),
    partOfSpeech: stated.partOfSpeech ?? stored?.partOfSpeech ?? 'other',
    pronunciation: stated.pronunciation ?? stored?.pronunciation ?? '',
    example: stated.example ?? stored?.example ?? '',
    exampleTranslations: mergeTexts(stored?.exampleTranslations, stated.exampleTranslations),
    ...fields,
    falseFriend: mergeTexts(stored?.falseFriend, stated.falseFriend),
  };
  return { content, findings };
}

function stepFor(entry: Entry, stored: WordRow | undefined): Step {
  const { content, findings } = merge(entry, stored);
  const notices = findings.map((finding) => ({ line: entry.line, sheet: entry.sheet, ...finding }));
  if (!stored) return { entry, content, notices, outcome: 'created' };
  const before = merge({ word: stored.word, meanings: {}, exampleTranslations: {} }, stored);
  const same = JSON.stringify(content) === JSON.stringify(before.content);
  return { entry, content, stored, notices, outcome: same ? 'unchanged' : 'updated' };
}

/** A homograph imported on its own takes the place of the stored one, which is easy to miss. */
function replacedMeaning({ entry, content, stored, outcome }: Step): Notice[] {
  if (outcome !== 'updated' || !stored || entry.id || shareMeaning(content, stored)) return [];
  const text = excerpt(pickText(stored.meanings, undefined)?.text ?? '');
  const values = { word: excerpt(entry.word), text };
  return [{ line: entry.line, sheet: entry.sheet, code: 'meaning_replaced', values }];
}

/** What importing `entries` does to a group that holds `stored`. It writes nothing. */
export async function planGroup(entries: Entry[], stored: WordRow[]): Promise<GroupPlan> {
  const { unique, problems } = withoutDuplicates(entries);
  const matches = await matchWords(unique, stored);
  await letOthersRun();
  const steps = unique.map((entry) => stepFor(entry, matches.get(entry)));
  return {
    steps,
    problems,
    notices: steps.flatMap((step) => [...step.notices, ...replacedMeaning(step)]),
  };
}
