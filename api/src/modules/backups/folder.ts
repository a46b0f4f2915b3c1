import { lstat, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { ARCHIVE_NAME, type BackupKind, readArchiveName } from '@hangil/shared/backups/names';
import { after, MINUTE } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { hasSameSecret } from '../../platform/database/archive-format';
import { readHeader } from '../../platform/database/archive-reader';
import { UNFINISHED } from '../../platform/database/archive-writer';
import { codeOf } from '../../platform/operator-error';

export interface Archive {
  name: string;
  file: string;
  kind: BackupKind;
  madeAt: Date;
  bytes: number;
  sameSecret: boolean | null;
}

async function namesInFolder({ config }: Context): Promise<string[]> {
  try {
    return await readdir(config.backupDir);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw error;
  }
}

/** Only a plain file that has an archive's name and begins as one, so never what a link points to. */
export async function findArchive(ctx: Context, name: string): Promise<Archive | undefined> {
  const named = readArchiveName(name);
  if (!named) return undefined;
  const file = path.join(ctx.config.backupDir, name);
  const stats = await lstat(file).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  const header = await readHeader(file).catch(() => undefined);
  return (
    header && {
      name,
      file,
      ...named,
      bytes: stats.size,
      sameSecret: hasSameSecret(header, ctx.keys),
    }
  );
}

/** Newest first. */
export async function listArchives(ctx: Context): Promise<Archive[]> {
  const archives: Archive[] = [];
  for (const name of await namesInFolder(ctx)) {
    const archive = await findArchive(ctx, name);
    if (archive) archives.push(archive);
  }
  return archives.toSorted((one, other) => other.madeAt.getTime() - one.madeAt.getTime());
}

/** What a killed backup left. One that is under way keeps changing its file. */
export async function removeAbandoned(ctx: Context): Promise<void> {
  for (const name of await namesInFolder(ctx)) {
    if (!UNFINISHED.test(name) || !ARCHIVE_NAME.test(name.replace(UNFINISHED, ''))) continue;
    const file = path.join(ctx.config.backupDir, name);
    const stats = await lstat(file).catch(() => undefined);
    if (stats?.isFile() && after(stats.mtime, 10 * MINUTE) < ctx.clock.now())
      await rm(file, { force: true });
  }
}
