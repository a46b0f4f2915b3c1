import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { GrammarImportReport } from '@hangil/shared/grammar/import';
import { type Point, pointContent } from '@hangil/shared/grammar/schemas';
import { batches } from '../../../../platform/database/batches';
import { excerpt } from '../../../../platform/sheets/remarks';
import type { Notice, Problem } from '../remarks';
import { type Entry, NOTHING_WRITTEN, type Written } from '../rows/entry';
import { explanationsOf, matchPoints, titleKey } from './match-points';
import { mergePoint, sentenceOf } from './merge-point';

export interface Step {
  entry: Entry;
  /** The point as it will be. */
  written: Written;
  storedId?: string;
  outcome: GrammarImportReport['rows'][number]['outcome'];
}

interface GroupPlan {
  steps: Step[];
  problems: Problem[];
  notices: Notice[];
}

const about = (
  { line, sheet, title }: Entry,
  values: Problem['values'] = {},
): Omit<Problem, 'code'> => ({
  line,
  sheet,
  values: { title: excerpt(title), ...values },
});

/** By the rules of the console's form. */
function faultOf(entry: Entry, written: Written): Problem | undefined {
  if (!written.content) return { ...about(entry), code: 'missing_content' };
  if (written.examples.length === 0) return { ...about(entry), code: 'missing_example' };
  const [issue] = pointContent.safeParse(written).error?.issues ?? [];
  if (!issue) return undefined;
  const field = String(issue.path[issue.path[0] === 'translations' ? 1 : 0]);
  if (issue.code !== 'too_big') return { ...about(entry), code: 'control_characters', field };
  const limit = { limit: Number(issue.maximum) };
  if (issue.origin === 'string') return { ...about(entry, limit), code: 'too_long', field };
  return {
    ...about(entry, limit),
    code: issue.path.length > 1 ? 'too_many_answers' : 'too_many_examples',
  };
}

function withoutDuplicates(entries: Entry[], problems: Problem[]): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of entries) {
    const key = JSON.stringify([titleKey(entry), explanationsOf(entry)]);
    const first = firsts.get(key);
    if (!first) firsts.set(key, entry);
    else {
      const line = first.sheet === entry.sheet ? first.line : `${first.line} (${first.sheet})`;
      problems.push({ ...about(entry, { first: line }), code: 'duplicate' });
    }
  }
  return [...firsts.values()];
}

function removedExamples(entry: Entry, written: Written, stored: Written): Notice[] {
  const kept = new Set(written.examples.map(sentenceOf));
  return stored.examples
    .filter((example) => !kept.has(sentenceOf(example)))
    .map(({ text }) => ({ ...about(entry, { text: excerpt(text) }), code: 'example_removed' }));
}

/** What importing `entries` does to a group that holds `stored`. It writes nothing. */
export async function planGroup(entries: Entry[], stored: Point[]): Promise<GroupPlan> {
  const plan: GroupPlan = { steps: [], problems: [], notices: [] };
  const unique = withoutDuplicates(entries, plan.problems);
  const matches = matchPoints(unique, stored);

  for (const [batch] of batches(unique)) {
    await letOthersRun();
    for (const entry of batch) {
      const before = matches.get(entry);
      const written = mergePoint(entry, before ?? NOTHING_WRITTEN);
      const fault = faultOf(entry, written);
      if (fault) plan.problems.push(fault);
      else if (!before) plan.steps.push({ entry, written, outcome: 'created' });
      else {
        const same = isDeepStrictEqual({ ...before, ...written }, before);
        plan.steps.push({
          entry,
          written,
          storedId: before.id,
          outcome: same ? 'unchanged' : 'updated',
        });
        plan.notices.push(...removedExamples(entry, written, before));
      }
    }
  }
  return plan;
}
