import { createSecretKey } from 'node:crypto';
import { siblingScript } from '@hangil/api/platform/sibling-script';
import jwt from 'jsonwebtoken';
import { ObjectId } from 'mongodb';
import { pick } from '../rig/in-turns';
import { startProcess } from '../rig/server-process';
import type { Learner } from '../school/model-learners';
import type { School } from '../school/school';
import type { Load } from './load';

export type Floor = Record<'byId' | 'fifty' | 'write', Load>;

/** It reads the very words that the product serves, and writes a row for each learner. */
export async function startFloor(school: School, learners: Learner[]): Promise<Floor> {
  const { folder, uri, secret, group, database } = school;
  await database
    .collection('floor')
    .insertMany(learners.map(({ id }) => ({ _id: new ObjectId(id), value: 0 })));
  const { path, execArgv } = siblingScript(import.meta.url, 'floor-server');
  const environment = { URI: uri, SECRET: secret };
  const server = await startProcess([...execArgv, path], { name: 'floor', folder, environment });
  const key = createSecretKey(Buffer.from(secret));
  const visitors = learners.map((one) => ({ ...one, token: jwt.sign({ sub: one.id }, key) }));
  return {
    byId: {
      name: 'Floor: one by id',
      server,
      request: (turn) => ({
        path: `/words/${pick(group.words, turn).id}`,
        visitor: pick(visitors, turn),
      }),
    },
    fifty: {
      name: 'Floor: 50 documents',
      server,
      request: (turn) => ({ path: `/groups/${group.id}`, visitor: pick(visitors, turn) }),
    },
    write: {
      name: 'Floor: majority write',
      server,
      request(turn) {
        const visitor = pick(visitors, turn);
        return { method: 'PUT', path: `/notes/${visitor.id}`, visitor, body: { value: turn } };
      },
    },
  };
}
