import { FORGETTING_DAYS } from '@hangil/shared/classes/constants';
import type { Forgetting } from '@hangil/shared/classes/teaching-contract';
import { NOTE_CODES } from '@hangil/shared/grading/notes';
import { LANGUAGES } from '@hangil/shared/language/languages';
import { Types } from 'mongoose';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { ClassRow } from '../classrooms/service';
import {
  type DayRow,
  daysStudiedSince,
  metBy,
  type Troubled,
  troubledItems,
} from '../study/class-service';
import { contentOf } from '../study/items-service';
import { memberIdsOf } from './membership-service';

/** More are read than shown, since some are in another language and the rest supply examples. */
const ITEMS_READ = 200;
const ITEMS_SHOWN = 20;
const EXAMPLES_SHOWN = 3;

type Item = Omit<Forgetting['items'][number], 'met'>;

const byLearners = (a: { learners: number }, b: { learners: number }): number =>
  b.learners - a.learners;

function commonSlips({ slips }: Troubled): Item['slips'] {
  const byAnswer = new Map<string, Item['slips'][number]>();
  for (const { given, notes } of slips.flat())
    byAnswer.set(given, { given, notes, learners: (byAnswer.get(given)?.learners ?? 0) + 1 });
  return [...byAnswer.values()].sort(byLearners);
}

const countLearners = (days: DayRow[]): number =>
  new Set(days.map(({ userId }) => userId.toString())).size;

/** A mistake that many make is worth a lesson before one that a single learner makes often. */
function kindsOfMistake(days: DayRow[], items: Item[]): Forgetting['mistakes'] {
  const slips = items
    .flatMap(({ text, slips: own }) => own.map((slip) => ({ ...slip, text })))
    .sort(byLearners);
  return NOTE_CODES.map((code) => {
    const made = days.filter(({ mistakes }) => mistakes?.[code]);
    return {
      code,
      learners: countLearners(made),
      count: made.reduce((sum, { mistakes }) => sum + (mistakes?.[code] ?? 0), 0),
      examples: slips
        .filter(({ notes }) => notes.some((note) => note.code === code))
        .slice(0, EXAMPLES_SHOWN),
    };
  })
    .filter(({ count }) => count > 0)
    .sort((a, b) => byLearners(a, b) || b.count - a.count);
}

export async function forgettingIn(ctx: Context, { _id, language }: ClassRow): Promise<Forgetting> {
  const [members, since] = [await memberIdsOf(_id), after(ctx.clock.now(), -FORGETTING_DAYS * DAY)];
  const [days, troubled] = await Promise.all([
    daysStudiedSince(members, since),
    troubledItems(members, since, ITEMS_READ),
  ]);
  const contents = await contentOf(
    ctx,
    troubled.map((one) => one._id),
    ['free', ...LANGUAGES],
  );
  const items = troubled.flatMap((one): Item[] => {
    const content = contents.get(one._id.toString());
    if (content?.language !== language) return [];
    const { id, kind, groupId } = content;
    const { text, meanings } =
      content.kind === 'vocabulary'
        ? { text: content.word.word, meanings: content.word.meanings }
        : { text: content.point.title, meanings: {} };
    const { learners, misses } = one;
    return [{ id, kind, groupId, text, meanings, learners, misses, slips: commonSlips(one) }];
  });
  const shown = items.slice(0, ITEMS_SHOWN);
  const met = await metBy(
    members,
    shown.map(({ id }) => new Types.ObjectId(id)),
  );
  return {
    learners: countLearners(days),
    items: shown.map((item) => ({
      ...item,
      met: met.get(item.id) ?? item.learners,
      slips: item.slips.slice(0, EXAMPLES_SHOWN),
    })),
    mistakes: kindsOfMistake(days, items),
  };
}
