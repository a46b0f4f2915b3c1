import { parentPort, Worker, workerData } from 'node:worker_threads';
import { AppError } from '../app-error';
import { SECOND } from '../clock';
import { codeOf } from '../operator-error';

interface Script {
  path: string;
  execArgv: string[];
}

interface Limits {
  milliseconds: number;
  heapMegabytes: number;
}

const LIMITS: Limits = { milliseconds: 40 * SECOND, heapMegabytes: 512 };

/** An error loses its class between threads, so a refusal travels as data. */
type Reply<Result> = { result: Result } | { refusal: Pick<AppError, 'code' | 'details'> };

function runWorker<Result>(script: Script, input: unknown, limits: Limits): Promise<Result> {
  const worker = new Worker(script.path, {
    execArgv: script.execArgv,
    workerData: input,
    resourceLimits: { maxOldGenerationSizeMb: limits.heapMegabytes },
  });
  return new Promise<Result>((resolve, reject) => {
    const tooComplex = (): void => reject(new AppError('file_too_complex'));
    const deadline = setTimeout(tooComplex, limits.milliseconds);
    worker.on('message', (reply: Reply<Result>) => {
      if ('result' in reply) resolve(reply.result);
      else reject(new AppError(reply.refusal.code, reply.refusal.details));
    });
    worker.on('error', (error) => {
      // A pattern run over megabytes of one line can exhaust the stack.
      const overflows = error instanceof RangeError && error.message.includes('call stack');
      if (overflows || codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') tooComplex();
      else reject(error);
    });
    worker.on('exit', () => {
      clearTimeout(deadline);
      reject(new Error(`${script.path} ended without an answer`));
    });
  }).finally(() => worker.terminate());
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs a script that calls `serveIsolated` in a thread of its own, so that no file can stall or
 * exhaust the server. One runs at a time, which bounds the memory of all of them together.
 */
export function runIsolated<Result>(
  script: Script,
  input: unknown,
  limits = LIMITS,
): Promise<Result> {
  const turn = queue.then(() => runWorker<Result>(script, input, limits));
  queue = turn.catch(() => undefined);
  return turn;
}

/** The worker's side of `runIsolated`. */
export async function serveIsolated<Input, Result>(
  work: (input: Input) => Promise<Result>,
): Promise<void> {
  const reply = await work(workerData).then(
    (result): Reply<Result> => ({ result }),
    (error: unknown): Reply<Result> => {
      if (error instanceof AppError)
        return { refusal: { code: error.code, details: error.details } };
      throw error;
    },
  );
  parentPort?.postMessage(reply);
}
