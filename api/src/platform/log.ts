import { isatty } from 'node:tty';
import { destination, type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from '../config';
import { loggedError, redactorFor } from './redact';

const STDERR = 2;
const INFO_LINE = '{"level":30,';
const LONGEST_WAIT_MS = 100;
const LARGEST_BATCH = 8192;

/**
 * Gathers `info` lines into one write; any other line goes at once, behind them. Not pino's own
 * asynchronous mode, which would hold errors back too, and queue behind password hashing.
 */
function batchedStderr(): DestinationStream {
  const stderr = destination({ dest: STDERR, sync: true });
  let batch = '';
  let timer: NodeJS.Timeout | undefined;
  function flush(): void {
    if (batch) stderr.write(batch);
    batch = '';
    clearTimeout(timer);
    timer = undefined;
  }
  process.on('exit', flush);
  return {
    write(line) {
      batch += line;
      if (batch.length >= LARGEST_BATCH || !line.startsWith(INFO_LINE)) flush();
      else timer ??= setTimeout(flush, LONGEST_WAIT_MS).unref();
    },
  };
}

let output: DestinationStream | undefined;

/** JSON lines. An error goes under `err` and another party's words under `reason`, to be redacted. */
export function createLog(config: Config, stream = (output ??= batchedStderr())): Logger {
  const redact = redactorFor(config);
  return pino(
    {
      // At a terminal, a line for each request would bury the passwords and codes printed there.
      level: config.logLevel ?? (isatty(STDERR) ? 'warn' : 'info'),
      serializers: {
        err: (error: unknown) => loggedError(error, redact),
        reason: (text: unknown) => redact(String(text)),
      },
    },
    stream,
  );
}
