import { setTimeout as delay } from 'node:timers/promises';
import type { Collection, Db } from 'mongodb';
import { after, type Clock, MINUTE, SECOND } from '../clock';
import { OperatorError } from '../operator-error';
import { formatAfter, type Migration, MIGRATIONS } from './migrations';

export const FORMAT_COLLECTION = 'dataformat';

interface FormatRow {
  _id: 'format';
  version: number;
  /** While in the future, a process is migrating. */
  leaseUntil?: Date;
}

const FORMAT = { _id: 'format' } as const;

export function refuseNewerFormat(what: string, version: number, known: number): void {
  if (version <= known) return;
  throw new OperatorError(
    `${what} is in format ${version} and this Hangil reads up to ${known}: install a newer Hangil.`,
  );
}

async function withLease(
  formats: Collection<FormatRow>,
  clock: Clock,
  work: () => Promise<unknown>,
): Promise<void> {
  const lease = (): { $set: { leaseUntil: Date } } => ({
    $set: { leaseUntil: after(clock.now(), MINUTE) },
  });
  while (
    !(await formats.findOneAndUpdate(
      { ...FORMAT, leaseUntil: { $not: { $gt: clock.now() } } },
      lease(),
    ))
  ) {
    await delay(200);
  }
  const renewal = setInterval(
    () => void formats.updateOne(FORMAT, lease()).catch(() => undefined),
    15 * SECOND,
  );
  try {
    await work();
  } finally {
    clearInterval(renewal);
    await formats.updateOne(FORMAT, { $unset: { leaseUntil: 1 } });
  }
}

/** Brings the data up to the current format, once however many processes start together. */
export async function migrate(
  db: Db,
  clock: Clock,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  const formats = db.collection<FormatRow>(FORMAT_COLLECTION);
  const current = formatAfter(migrations);
  const stored = async (): Promise<number> => (await formats.findOne(FORMAT))?.version ?? current;

  await formats.updateOne(FORMAT, { $setOnInsert: { version: current } }, { upsert: true });
  const version = await stored();
  refuseNewerFormat('The data', version, current);
  if (version === current) return;

  // Slow to load, and needed only on the first start after an upgrade.
  const { Umzug } = await import('umzug');
  const names = migrations.map(({ name }) => name);
  const umzug = new Umzug({
    migrations: migrations.map(({ name, up }) => ({ name, up: () => up(db) })),
    storage: {
      executed: async () => names.slice(0, (await stored()) - 1),
      async logMigration({ name }) {
        await formats.updateOne(FORMAT, { $set: { version: names.indexOf(name) + 2 } });
      },
      unlogMigration: () => Promise.reject(new Error('Migrations only go forward')),
    },
    logger: undefined,
  });
  await withLease(formats, clock, () => umzug.up());
}
