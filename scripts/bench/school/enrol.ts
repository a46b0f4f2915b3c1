import { deriveKeys } from '@hangil/api/platform/keys';
import { groupBy } from '@hangil/api/platform/group-by';
import jwt from 'jsonwebtoken';
import * as z from 'zod';
import { progress, whole } from '../report';
import { addressOf } from '../rig/clients';
import { inTurns, numbers, pick } from '../rig/in-turns';
import { copyRows, type Row, rowsOf } from './copy-rows';
import type { Learner } from './model-learners';
import type { School } from './school';

const BATCH = 200;

const claims = z.looseObject({ sub: z.string(), jti: z.string() });

async function insert({ database }: School, rows: Row[]): Promise<void> {
  await Promise.all(
    [...groupBy(rows, ({ collection }) => collection)].map(([name, batch]) =>
      database.collection(name).insertMany(batch.map(({ document }) => document)),
    ),
  );
}

/**
 * Returns how to add learners in bulk, each a copy of a model as it is now, with a login of their
 * own. Their last visits are spread over `days`.
 */
export async function enrolment(
  school: School,
  models: Learner[],
  days = 1,
): Promise<(count: number) => Promise<Learner[]>> {
  const key = deriveKeys(school.secret).token;
  const originals = await inTurns(models, 1, async ({ id, token }) => ({
    rows: await rowsOf(school.database, id),
    login: claims.parse(jwt.decode(token)),
  }));
  let enrolled = models.length;

  function copyOne(): { learner: Learner; rows: Row[] } {
    const number = (enrolled += 1);
    const { rows: original, login } = pick(originals, number);
    const { rows, names } = copyRows(original, number, Math.floor(number / models.length) % days);
    const own = claims.parse({ ...login, sub: names.get(login.sub), jti: names.get(login.jti) });
    return {
      rows,
      learner: { id: own.sub, token: jwt.sign(own, key), address: addressOf(number) },
    };
  }

  return async (count) => {
    progress(`Enrolling ${whole(count)} learners`);
    const batches = await inTurns(numbers(Math.ceil(count / BATCH)), 2, async (batch) => {
      const copies = numbers(Math.min(BATCH, count - batch * BATCH)).map(copyOne);
      await insert(
        school,
        copies.flatMap(({ rows }) => rows),
      );
      return copies.map(({ learner }) => learner);
    });
    return batches.flat();
  };
}
