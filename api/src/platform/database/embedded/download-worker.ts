// A thread of its own, because the library prints its progress on stdout, which `--json` needs.
import { parentPort, workerData } from 'node:worker_threads';
import { MongoBinary } from 'mongodb-memory-server-core';

parentPort?.postMessage(await MongoBinary.getPath(workerData));
