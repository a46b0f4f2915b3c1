import type { Level } from '@hangil/shared/content/constants';
import type { Language } from '@hangil/shared/language/languages';
import { wordImportOptions } from '@hangil/shared/vocabulary/import';
import type * as z from 'zod';

const MAX_GROUP_NAME = 50;

/** What the teacher has decided. Whatever is absent, the server works out. */
export interface ImportChoices {
  target: 'new' | 'existing';
  groupId: string;
  groupName: string;
  level: Level;
  splitLessons: boolean;
  language?: Language;
  sheet?: string;
  columns?: string[];
}

export type ImportBody = z.input<typeof wordImportOptions>;

export function firstChoices(file: File, groupId: string): ImportChoices {
  return {
    target: groupId ? 'existing' : 'new',
    groupId,
    groupName: file.name
      .normalize('NFC')
      .replace(/\.\w+$/, '')
      .slice(0, MAX_GROUP_NAME),
    level: 'beginner',
    splitLessons: false,
  };
}

export function nameIssues({ groupName }: ImportChoices): z.core.$ZodIssue[] {
  return wordImportOptions.safeParse({ groupName }).error?.issues ?? [];
}

export function hasDestination(choices: ImportChoices): boolean {
  return choices.target === 'new' ? nameIssues(choices).length === 0 : choices.groupId !== '';
}

/** A destination that is not settled yet is left out, so that the file can still be previewed. */
export function bodyOf(choices: ImportChoices): ImportBody {
  const { target, groupId, groupName, level, splitLessons, language, sheet, columns } = choices;
  const reading = { sheet, columns: columns && JSON.stringify(columns) };
  if (target === 'existing') return { ...reading, groupId };
  return {
    ...reading,
    groupName: hasDestination(choices) ? groupName : undefined,
    level,
    language,
    splitLessons: String(splitLessons),
  };
}

/**
 * Gives a column a role. Unless the role may repeat, the column that had it takes this one's, so
 * two columns swap in a step.
 */
export function withRole<Role extends string>(
  roles: Role[],
  column: number,
  role: Role,
  repeatable: readonly string[],
): (Role | 'ignore')[] {
  const former = roles[column] ?? 'ignore';
  return roles.map((other, at) => {
    if (at === column) return role;
    return other === role && !repeatable.includes(role) ? former : other;
  });
}
