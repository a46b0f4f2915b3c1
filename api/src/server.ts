import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createApp } from './app';
import type { Config } from './config';
import { jobs } from './jobs';
import { startScheduler } from './modules/jobs/service';
import { readSettings } from './modules/settings/service';
import { SECOND } from './platform/clock';
import type { Context } from './platform/context';
import { openDatabase } from './platform/database/database';
import { portOf } from './platform/database/embedded/keeper-protocol';
import { codeOf, OperatorError } from './platform/operator-error';

/** Node's own five minutes would cut off a section's recording on a slow line. */
const SLOWEST_UPLOAD = 3600 * SECOND;
const LONGEST_SILENCE = 300 * SECOND;
/** Longer than a proxy keeps an idle connection, or it might send a request down one that is closing. */
const KEEP_ALIVE = 130 * SECOND;

export interface RunningServer {
  url: string;
  stop: () => Promise<void>;
}

async function listen(server: Server, { port, host }: Config): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const advice: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use: stop the program that has it, or set PORT to another.`,
      EACCES: `Port ${port} needs special rights: set PORT to 1024 or above.`,
    };
    throw new OperatorError(
      advice[String(codeOf(error))] ??
        `HOST (${host}) is not an address of this machine: set it to 127.0.0.1 or 0.0.0.0.`,
    );
  }
}

function addressOf(server: Server, { host }: Config): string {
  const shown = ['0.0.0.0', '::'].includes(host)
    ? 'localhost'
    : host.includes(':')
      ? `[${host}]`
      : host;
  return `http://${shown}:${portOf(server)}`;
}

/** Lets requests under way finish, for a while. */
async function close(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), 10 * SECOND);
  // A proxy's connections are never idle for long, and would bring requests until the deadline cut one.
  server.prependListener('request', (_req, res) => res.setHeader('Connection', 'close'));
  const sweep = setInterval(() => server.closeIdleConnections(), SECOND / 2);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Takes the port first, so that a busy one is reported before anything slow or lasting is done. */
export async function startServer(
  ctx: Context,
  { webDirectory, prepare }: { webDirectory?: string; prepare?: () => Promise<void> } = {},
): Promise<RunningServer> {
  let handle: RequestListener = (_req, res) =>
    res.writeHead(503, { 'Retry-After': 1 }).end('Hangil is starting.');
  const server = createServer(
    { requestTimeout: SLOWEST_UPLOAD, keepAliveTimeout: KEEP_ALIVE },
    (req, res) => handle(req, res),
  );
  server.setTimeout(LONGEST_SILENCE);
  await listen(server, ctx.config);
  const url = addressOf(server, ctx.config);
  ctx.listeningAt = url;

  let closeDatabase: (() => Promise<void>) | undefined;
  let stopScheduler: (() => Promise<void>) | undefined;
  const stop = async (): Promise<void> => {
    await stopScheduler?.();
    await close(server);
    await ctx.background.idle();
    await closeDatabase?.();
  };
  try {
    closeDatabase = await openDatabase(ctx);
    await prepare?.();
  } catch (error) {
    await stop();
    throw error;
  }
  handle = createApp(ctx, webDirectory);
  stopScheduler = startScheduler(ctx, jobs, async () => (await readSettings(ctx)).timezone);
  return { url, stop };
}
