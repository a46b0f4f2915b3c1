import { setTimeout as delay } from 'node:timers/promises';
import { type MongoClient, MongoError, MongoWriteConcernError } from 'mongodb';
import type { Logger } from 'pino';
import { SECOND } from '../clock';

/** The driver needs about this long to get over one broken connection, and nobody need hear of that. */
const GRACE = 0.6 * SECOND;
const TAKES_WRITES = ['RSPrimary', 'Mongos', 'LoadBalancer'];

let away = false;
const listeners = new Set<() => void>();

/** True from just after the primary is lost until there is one again. */
export const isDatabaseAway = (): boolean => away;

/** Calls `listener` when an outage begins. Returns how to stop listening. */
export function onOutage(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Follows the driver's view of the replica set, until the client closes. */
export function watchForOutages(client: MongoClient, log: Logger): void {
  let grace: NodeJS.Timeout | undefined;

  async function begin(): Promise<void> {
    away = true;
    log.error('the database is away');
    for (const listener of listeners) listener();
    // The driver looks twice a second while a command waits, and otherwise every ten seconds.
    while (isDatabaseAway()) {
      await client
        .db()
        .command({ ping: 1 })
        .catch(() => undefined);
      await delay(GRACE, undefined, { ref: false });
    }
  }

  function end(): void {
    clearTimeout(grace);
    [away, grace] = [false, undefined];
  }

  client.on('topologyClosed', end).on('topologyDescriptionChanged', ({ newDescription }) => {
    if ([...newDescription.servers.values()].some(({ type }) => TAKES_WRITES.includes(type))) {
      if (away) log.warn('the database is back');
      end();
    } else grace ??= setTimeout(() => void begin(), GRACE).unref();
  });
}

const OUTAGE_NAME =
  /^Mongo(ose)?(ServerSelection|Network|NetworkTimeout|NotConnected|TopologyClosed|ServerClosed)Error$|Pool(Cleared|Closed)/;
const OUTAGE_LABELS = [
  'RetryableWriteError',
  'TransientTransactionError',
  'UnknownTransactionCommitResult',
];
const OUTAGE_CODES: unknown[] = Object.values({
  HostUnreachable: 6,
  HostNotFound: 7,
  WriteConcernFailed: 64,
  NetworkTimeout: 89,
  ShutdownInProgress: 91,
  ReadConcernMajorityNotAvailableYet: 134,
  PrimarySteppedDown: 189,
  ExceededTimeLimit: 262,
  SocketException: 9001,
  NotWritablePrimary: 10_107,
  InterruptedAtShutdown: 11_600,
  InterruptedDueToReplStateChange: 11_602,
  NotPrimaryNoSecondaryOk: 13_435,
  NotPrimaryOrSecondary: 13_436,
});

/** Whether the fault lies in the database's state and not in the request, which may be sent again. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (OUTAGE_NAME.test(error.name) || error instanceof MongoWriteConcernError) return true;
  if (!(error instanceof MongoError)) return false;
  return (
    OUTAGE_CODES.includes(error.code) ||
    OUTAGE_LABELS.some((label) => error.hasErrorLabel(label)) ||
    // A bulk write wraps what stopped it.
    isOutage('errorResponse' in error ? error.errorResponse : error.cause)
  );
}
