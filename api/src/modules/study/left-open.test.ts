import { ObjectId } from 'mongodb';
import mongoose from 'mongoose';
import { expect, onTestFinished, test } from 'vitest';
import { nativeDatabase } from '../../platform/database/database';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();

test('a transaction that a killed server left open holds up only its own learner', async () => {
  const { words } = await makeGroup(app);
  const [held, other] = [await newLearner(app), await newLearner(app)];
  await held.rate(words[0]);
  const session = await mongoose.startSession();
  onTestFinished(() => session.endSession());
  session.startTransaction();
  await nativeDatabase()
    .collection('studydays')
    .updateOne({ userId: new ObjectId(held.id) }, { $inc: { reviewed: 1 } }, { session });

  const waiting = held.rate(words[1]).then(({ status }) => status);
  for (const word of words) await other.rate(word);
  expect(await app.rows('answers')).toHaveLength(1 + words.length);

  await session.abortTransaction();
  expect(await waiting).toBe(200);
});
