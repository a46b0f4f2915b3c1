import type { ClientSession } from 'mongodb';
import mongoose from 'mongoose';
import { after, HOUR, MINUTE, SECOND } from '../clock';
import type { Context } from '../context';
import { codeOf, OperatorError } from '../operator-error';

const WINDOW = 'minSnapshotHistoryWindowInSeconds';
const [USUAL, RAISED] = [5 * MINUTE, 6 * HOUR];
const SNAPSHOT_TOO_OLD = 239;

async function setWindow(length: number): Promise<void> {
  const admin = mongoose.connection.getClient().db('admin');
  await admin.command({ setParameter: 1, [WINDOW]: length / SECOND });
}

/** Makes the embedded database keep its past. That takes disk, so it returns how to stop. */
async function raiseWindow({ clock }: Context): Promise<() => Promise<void>> {
  // A command and the server may both be reading. A database of its own keeps this out of archives.
  const readers = mongoose.connection.getClient().db('snapshots').collection('readers');
  const isNeeded = async (): Promise<boolean> =>
    (await readers.countDocuments({ until: { $gt: clock.now() } })) > 0;
  const { insertedId } = await readers.insertOne({ until: after(clock.now(), RAISED) });
  await setWindow(RAISED);
  return async () => {
    await readers.deleteOne({ _id: insertedId });
    if (await isNeeded()) return;
    await setWindow(USUAL);
    // One may have begun in between.
    if (await isNeeded()) await setWindow(RAISED);
  };
}

/** Every read that `work` makes in the session sees the database as it was at the first. */
export async function withSnapshot<Result>(
  ctx: Context,
  work: (session: ClientSession) => Promise<Result>,
): Promise<Result> {
  // An outside database's settings are its owner's.
  const lowerWindow = ctx.config.mongodbUri ? undefined : await raiseWindow(ctx);
  const session = mongoose.connection.getClient().startSession({ snapshot: true });
  try {
    return await work(session);
  } catch (error) {
    // A read that keeps each number's type keeps that of its error's code too.
    if (Number(codeOf(error)) !== SNAPSHOT_TOO_OLD) throw error;
    throw new OperatorError(
      lowerWindow
        ? `The backup took over ${RAISED / HOUR} hours, or the database restarted during it: try again.`
        : `The backup took longer than MongoDB keeps a snapshot: on each member of the replica set, raise ${WINDOW} from its usual 300, as with db.adminCommand({ setParameter: 1, ${WINDOW}: 3600 }).`,
    );
  } finally {
    await session.endSession();
    await lowerWindow?.().catch((error: unknown) =>
      ctx.log.warn({ err: error }, 'the snapshot window stays raised'),
    );
  }
}
