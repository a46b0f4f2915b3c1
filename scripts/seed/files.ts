import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';

/** The build copies the folder, so it is beside this module there too. */
const CONTENT = path.join(import.meta.dirname, 'content');

export const FOLDERS = ['vocabulary', 'grammar', 'exams', 'courses', 'articles'] as const;
export type Folder = (typeof FOLDERS)[number];

/** A folder's files in order, each named as `folder/file` without its extension. */
export const namesIn = (folder: Folder): string[] =>
  readdirSync(path.join(CONTENT, folder))
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .map((file) => `${folder}/${path.basename(file, '.yaml')}`);

export const hasFile = (file: string): boolean => existsSync(path.join(CONTENT, file));

export const readBytes = (file: string): Buffer => readFileSync(path.join(CONTENT, file));

/** Every value is read as text, so that an option such as 10:30 or "no" stays as it was typed. */
export function readContent<Schema extends z.ZodType>(
  name: string,
  schema: Schema,
): z.output<Schema> {
  const text = readBytes(`${name}.yaml`).toString();
  const result = schema.safeParse(parse(text, { schema: 'failsafe' }));
  if (!result.success) throw new Error(`${name}.yaml:\n${z.prettifyError(result.error)}`);
  return result.data;
}
