import { type Model, Types } from 'mongoose';
import { bulkWrite } from '../../platform/database/bulk-write';
import { gathered } from '../../platform/database/gathered';
import { inTransaction } from '../../platform/database/transaction';
import { found } from '../../platform/app-error';
import type { Id } from '../../platform/database/model';
import { type Effects, effectsOf, type Entry, type Given } from './card-service';
import { Answer, type AnswerRow, Card } from './model';
import { GroupStanding, StudyDay } from './record-model';
import { keepSentence } from './sentence-service';

/** Each learner's row for their entry, by learner. `index` is unique, and spares planning each branch. */
async function rowsFor<Row extends { userId: Id }>(
  model: Model<Row>,
  [field, order]: ['itemId' | 'day' | 'groupId', 1 | -1],
  entries: Entry[],
): Promise<Map<string, Row>> {
  const rows = await model
    .find()
    .or(entries.map((entry) => ({ userId: entry.userId, [field]: entry[field] })))
    .hint({ userId: 1, [field]: order })
    .lean<Row[]>();
  return new Map(rows.map((row) => [row.userId.toString(), row]));
}

/** Logs answers of different learners, and moves their cards and totals, in one transaction. */
const logTogether = (all: Given[]): Promise<Map<Given, AnswerRow>> =>
  inTransaction(async () => {
    const entries = all.map(({ entry }) => entry);
    const cards = await rowsFor(Card, ['itemId', 1], entries);
    const days = await rowsFor(StudyDay, ['day', -1], entries);
    const standings = await rowsFor(GroupStanding, ['groupId', 1], entries);

    const [answers, effects] = [new Map<Given, AnswerRow>(), new Array<Effects>()];
    for (const given of all) {
      const learner = given.entry.userId.toString();
      const before = {
        card: cards.get(learner),
        day: days.get(learner),
        standing: standings.get(learner),
      };
      const effect = await effectsOf(given, before);
      effects.push(effect);
      answers.set(given, {
        _id: new Types.ObjectId(),
        ...given.entry,
        dueAt: effect.dueAt,
        seconds: effect.seconds,
      });
    }
    await bulkWrite(
      Answer,
      [...answers.values()].map((document) => ({ insertOne: { document } })),
    );
    await bulkWrite(
      Card,
      effects.flatMap(({ card }) => card ?? []),
    );
    await bulkWrite(
      StudyDay,
      effects.flatMap(({ day }) => day ?? []),
    );
    await bulkWrite(
      GroupStanding,
      effects.flatMap(({ standing }) => standing ?? []),
    );
    for (const [{ group }, answer] of answers) await keepSentence(answer, group.language);
    return answers;
  });

const logAlone = async (given: Given): Promise<AnswerRow> =>
  found((await logTogether([given])).get(given));

/** Answers that arrive together share a transaction, and so its wait for the disk. */
export const logAnswer: (given: Given) => Promise<AnswerRow> = gathered(async (all: Given[]) => {
  const firsts = all.filter(
    ({ entry }, at) => all.findIndex((other) => other.entry.userId.equals(entry.userId)) === at,
  );
  try {
    const answers = await logTogether(firsts);
    // A learner's second answer builds on their first, so it takes the next turn.
    return (given) => answers.get(given) ?? logAnswer(given);
  } catch (error) {
    if (all.length === 1) throw error;
    // One that cannot be stored, such as a repeat, must not fail the others.
    return logAlone;
  }
});
