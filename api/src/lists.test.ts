import { randomUUID } from 'node:crypto';
import type { ResourceContract } from '@hangil/shared/http/resource';
import { resources } from '@hangil/shared/resources';
import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from './platform/clock';
import { exportedRows } from './testing/exports';
import { multiply, storedRow, valuesFor } from './testing/list-rows';
import { workOf } from './testing/profiler';
import { SAMPLES } from './testing/sample-requests';
import { testApp } from './testing/test-app';

const app = testApp();

let owner: Awaited<ReturnType<typeof app.signIn>>;
beforeAll(async () => {
  owner = await app.signIn('superAdmin');
});

/** Several of the console's pages, and more than an export may make queries. */
const COPIES = 120;

/** Lists of the product's own names, which cannot grow beyond a page. */
const FIXED = ['settings'];

const reading = new Intl.Collator('vi', { numeric: true });
const compare = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string' && !/^[0-9a-f]{24}$/.test(a)
    ? reading.compare(a, b)
    : Number(a > b) - Number(a < b);

/** Where samples all have one text that staff cannot edit: finds it by that, then gives it its own. */
async function toldApart(name: string, record: Record<string, string>) {
  const text =
    record.body ?? record.recordName ?? record.name ?? record.job ?? String(record.amount);
  const filter = JSON.stringify({ q: text, id: record.id });
  expect((await owner.get(`/admin/${name}`).query({ filter })).body).toHaveLength(1);
  const [{ model, row }, searchKey] = [
    await storedRow(name, { id: record.id }),
    randomUUID().slice(0, 8),
  ];
  await model.collection.updateOne({ _id: row._id }, { $set: { searchKey } });
  return searchKey;
}

describe.each(Object.entries<ResourceContract>(resources))('%s', (name, contract) => {
  const path = `/admin/${name}`;
  const grows = !FIXED.includes(name);
  const asQuery = (query: object) =>
    Object.fromEntries(Object.entries(query).map(([key, value]) => [key, JSON.stringify(value)]));
  async function list(query: object) {
    const { body, headers } = await owner.get(path).query(asQuery(query)).expect(200);
    const ids: string[] = body.map(({ id }) => id);
    return { rows: body, ids, total: Number(headers['content-range'].split('/')[1]) };
  }

  /** Three records, made a minute apart through the product's own routes. */
  const made: string[] = [];
  beforeAll(async () => {
    while (grows && made.length < 3) {
      app.advance(MINUTE);
      made.push((await SAMPLES[`GET ${path}/{id}`](app, owner)).params.id);
    }
  });
  const rowOf = async (id: string) => storedRow(name, (await owner.get(`${path}/${id}`)).body);
  const sample = () => (grows ? { id: made } : {});

  test('a search narrows the list and its export alike', async () => {
    const [all, [record]] = [await list({}), (await list({ filter: sample() })).rows];
    let q = record.learner?.email ?? record.code ?? record.email ?? record.key;
    const title = ['name', 'title', 'word'].find((field) => field in contract.input.shape);
    if (title) {
      q = `Tìm ${randomUUID().slice(0, 8)}`;
      await owner.put(`${path}/${record.id}`, { [title]: q }).expect(200);
    }
    q ??= await toldApart(name, record);
    const found = await list({ filter: { q } });
    expect(found.ids).toContain(record.id);
    expect(found.total).toBeLessThan(all.total);
    const rows = await exportedRows(owner, `${path}/export`, asQuery({ filter: { q } }), 'ko');
    expect(rows).toHaveLength(found.total);
    expect(Object.keys(rows[0]).join()).toMatch(/[가-힣]/);
  });

  test.each(contract.sortable)('it sorts by %s', async (field) => {
    const stored = grows ? await Promise.all(made.map(rowOf)) : [];
    const { rows: before } = await list({ filter: sample() });
    // Where the three are alike, they are given values out of order for the test's duration.
    const alike = new Set(before.map((row) => row[field])).size === 1;
    const given = new Map();
    for (const [at, one] of (alike ? stored : []).entries()) {
      const value = valuesFor(one, field, contract.record.shape[field])[at];
      await one.model.collection.updateOne({ _id: one.row._id }, { $set: { [field]: value } });
      given.set(made[at], JSON.parse(JSON.stringify(value)));
    }
    const column = async (order: string) =>
      (await list({ filter: sample(), sort: [field, order] })).rows.map(
        (row) => given.get(row.id) ?? row[field],
      );
    const [up, down] = [await column('ASC'), await column('DESC')];
    for (const { model, row } of stored) await model.collection.replaceOne({ _id: row._id }, row);

    expect(new Set(up).size).toBeGreaterThan(1);
    expect(up).toEqual(up.toSorted(grows ? compare : (a, b) => a.localeCompare(b, 'vi')));
    expect(down).toEqual(up.toReversed());
  });

  test('its pages hold every row once, and its export all of them, in a few queries', async () => {
    const stored = grows && (await rowOf(made[0]));
    const copies = stored ? await multiply(stored, COPIES) : [];
    // The copies tie in every field, which is where pages lose or repeat a row.
    const sort = [contract.sortable[0], 'DESC'];
    const { total } = await list({ range: [0, 0] });
    const [size, ids] = [Math.ceil(total / 3), []];
    for (let first = 0; first < total; first += size)
      ids.push(...(await list({ sort, range: [first, first + size - 1] })).ids);
    let rows = [];
    const queries = await workOf(async () => {
      rows = await exportedRows(owner, `${path}/export`, asQuery({ sort }));
    });
    if (stored) await stored.model.collection.deleteMany({ _id: { $in: copies } });

    expect(total).toBeGreaterThan(copies.length + 2);
    expect([ids.length, new Set(ids).size, rows.length]).toEqual([total, total, total]);
    expect(queries.length).toBeLessThan(60);
  });
});
