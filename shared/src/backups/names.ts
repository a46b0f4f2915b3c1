/** Why the product wrote an archive. It starts the file's name. */
export const BACKUP_KINDS = ['nightly', 'manual', 'before-reset', 'before-restore'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export const ARCHIVE_NAME = new RegExp(
  String.raw`^(${BACKUP_KINDS.join('|')})-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z\.hangil\.gz$`,
);

export const archiveName = (kind: BackupKind, time: Date): string =>
  `${kind}-${time.toISOString().replace(/[:.]/g, '-')}.hangil.gz`;

/** Undefined for a name that the product does not give. */
export function readArchiveName(name: string): { kind: BackupKind; madeAt: Date } | undefined {
  const [, start, hour, minute, second, rest] = ARCHIVE_NAME.exec(name) ?? [];
  const kind = BACKUP_KINDS.find((one) => one === start);
  const madeAt = new Date(`${hour}:${minute}:${second}.${rest}Z`);
  return kind && !Number.isNaN(madeAt.getTime()) ? { kind, madeAt } : undefined;
}
