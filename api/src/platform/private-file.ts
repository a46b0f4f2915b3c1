import { randomUUID } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from './operator-error';

export async function readIfPresent(file: string): Promise<string | undefined> {
  try {
    return await readFile(file, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export async function makePrivateDirectory(directory: string): Promise<void> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
}

/** Reads a secret that only its owner can read, making it first if need be. */
export async function keptSecret(file: string, generate: () => string): Promise<string> {
  const kept = await readIfPresent(file);
  if (kept !== undefined) return kept.trim();

  await makePrivateDirectory(path.dirname(file));
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, generate(), { mode: 0o600, flush: true });
  try {
    // Linking is atomic and never overwrites, so two first starts agree on one whole secret.
    await link(draft, file);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
  return (await readFile(file, 'utf8')).trim();
}
