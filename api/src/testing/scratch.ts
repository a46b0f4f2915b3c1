import { accessSync, constants, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

const MEMORY = '/dev/shm';
/** Each mongod takes 300 MB for its journal, and several run at once. */
const ROOM = 6 * 1024 ** 3;

function hasRoom(directory: string) {
  try {
    accessSync(directory, constants.W_OK);
    const { bavail, bsize } = statfsSync(directory);
    return bavail * bsize >= ROOM;
  } catch {
    return false;
  }
}

/** Where the tests' databases live: in memory if there is room, since every write waits for the disk. */
export const SCRATCH = hasRoom(MEMORY) ? MEMORY : tmpdir();
