import type { Model } from 'mongoose';
import { SECOND } from '../clock';
import { groupBy } from '../group-by';
import type { Id } from './model';
import { scope } from './scope';

/** It bounds a query's size, and how long the first in a queue waits for the last. */
const MOST_AT_ONCE = 100;
/** A write may wait a minute for a row that a killed server still holds, and the queue must not. */
const LONGEST_TURN = SECOND;

interface Waiting<Ask, Answer> {
  ask: Ask;
  resolve: (answer: Answer | Promise<Answer>) => void;
  reject: (error: unknown) => void;
}

/**
 * Does `work` once for all who asked while it was busy. It starts after they asked, so nobody gets
 * older data than a query of their own would give, and the busier the server, the cheaper each.
 */
export function gathered<Ask, Answer>(
  work: (asks: Ask[]) => Promise<(ask: Ask) => Answer | Promise<Answer>>,
): (ask: Ask) => Promise<Answer> {
  const queue: Waiting<Ask, Answer>[] = [];
  let busy = false;

  async function takeTurn(): Promise<void> {
    const turn = queue.splice(0, MOST_AT_ONCE);
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([
      answer(turn),
      new Promise((resolve) => (timer = setTimeout(resolve, LONGEST_TURN))),
    ]);
    clearTimeout(timer);
    busy = false;
    if (queue.length > 0) callNext();
  }

  async function answer(turn: Waiting<Ask, Answer>[]): Promise<void> {
    try {
      const answerTo = await work(turn.map(({ ask }) => ask));
      for (const { ask, resolve } of turn) resolve(answerTo(ask));
    } catch (error) {
      for (const { reject } of turn) reject(error);
    }
  }

  function callNext(): void {
    busy = true;
    // After the other requests that have arrived by now.
    setImmediate(() => void takeTurn());
  }

  return async (ask) => {
    // A transaction must see its own writes, and a cache must learn what it read.
    if (scope.getStore()) return (await work([ask]))(ask);
    return new Promise((resolve, reject) => {
      queue.push({ ask, resolve, reject });
      if (!busy) callNext();
    });
  };
}

/** Finds the rows whose `field` is an id, in one query for all who ask. Callers share the rows. */
export function rowsBy<Row>(
  model: Model<Row>,
  field: keyof Row & string,
  select = '',
  where: Record<string, unknown> = {},
): (id: Id | string) => Promise<Row[]> {
  const find = gathered<string, Row[]>(async (ids) => {
    const rows = await model.find().where(where).where(field).in(ids).select(select).lean<Row[]>();
    const byId = groupBy(rows, (row) => String(row[field]));
    return (id) => byId.get(id) ?? [];
  });
  return (id) => find(id.toString().toLowerCase());
}

export function rowById<Row extends { _id: Id }>(
  model: Model<Row>,
  select?: string,
): (id: Id | string) => Promise<Row | null> {
  const find = rowsBy(model, '_id', select);
  return async (id) => (await find(id))[0] ?? null;
}
