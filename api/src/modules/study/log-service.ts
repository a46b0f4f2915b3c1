import { type Model, Types } from 'mongoose';
import { bulkWrite } from '../../platform/database/bulk-write';
import { sharingTransactions } from '../../platform/database/shared-transaction';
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

/** Logs an answer, and moves its card and its totals, in one transaction. */
export const logAnswer = sharingTransactions<Given, AnswerRow>(
  ({ entry }) => entry.userId,
  async (all) => {
    const entries = all.map(({ entry }) => entry);
    const cards = await rowsFor(Card, ['itemId', 1], entries);
    const days = await rowsFor(StudyDay, ['day', -1], entries);
    const standings = await rowsFor(GroupStanding, ['groupId', 1], entries);

    const answers: AnswerRow[] = [];
    const effects: Effects[] = [];
    for (const given of all) {
      const learner = given.entry.userId.toString();
      const before = {
        card: cards.get(learner),
        day: days.get(learner),
        standing: standings.get(learner),
      };
      const effect = await effectsOf(given, before);
      const answer = {
        _id: new Types.ObjectId(),
        ...given.entry,
        dueAt: effect.dueAt,
        seconds: effect.seconds,
      };
      await keepSentence(answer, given.group.language);
      effects.push(effect);
      answers.push(answer);
    }
    await bulkWrite(
      Answer,
      answers.map((document) => ({ insertOne: { document } })),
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
    return answers;
  },
);
