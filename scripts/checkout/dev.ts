import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { readConfig } from '@hangil/api/config';
import { messageOf, OperatorError } from '@hangil/api/platform/operator-error';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import { Command } from 'commander';
import { createServer } from 'vite';
import { loadEnvFile } from '../commands/env-file';

/** The learner app's server fronts the other two, since one login needs one origin. */
async function serveAll(): Promise<void> {
  loadEnvFile();
  const { port, host } = readConfig(process.env);
  const [apiPort, consolePort] = [port + 1, port + 2];
  const proxy = {
    '/api': `http://127.0.0.1:${apiPort}`,
    [CONSOLE_PATH]: {
      target: `http://127.0.0.1:${consolePort}`,
      ws: true,
      // Vite serves its base only with the closing slash.
      rewrite: (path: string) => path.replace(new RegExp(`^${CONSOLE_PATH}(?=$|\\?)`), '$&/'),
    },
  };
  const frontEnds = [
    await createServer({ root: 'learner', server: { host, port, strictPort: true, proxy } }),
    await createServer({
      root: 'admin',
      server: { host: '127.0.0.1', port: consolePort, strictPort: true },
    }),
  ];
  for (const frontEnd of frontEnds) {
    await frontEnd.listen().catch((error: unknown) => {
      throw new OperatorError(
        `${messageOf(error)}: free the ports from ${port} to ${consolePort}, or set PORT to another.`,
      );
    });
  }

  const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
  const api = spawn(
    process.execPath,
    [tsx, 'watch', '--clear-screen=false', 'scripts/hangil.ts', 'start'],
    {
      stdio: ['ignore', 'inherit', 'inherit'],
      env: {
        ...process.env,
        HOST: '127.0.0.1',
        PORT: String(apiPort),
        PUBLIC_URL: `http://${host}:${port}`,
      },
    },
  );
  process.on('exit', () => api.kill());
  api.on('exit', (status) => process.exit(status ?? 1));
}

const program = new Command('npm run dev')
  .description('serve all three parts with hot reload, on PORT and the two ports after it')
  .action(() => serveAll().catch((error: unknown) => program.error(messageOf(error))));
await program.parseAsync();
