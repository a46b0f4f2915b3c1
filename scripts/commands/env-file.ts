import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Reads `.env` from the working folder. A variable that is already set wins. */
export function loadEnvFile(): void {
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return;
  // Decoding drops the byte order mark that Notepad writes, which would hide the first variable.
  const text = new TextDecoder().decode(readFileSync('.env'));
  for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value;
}
