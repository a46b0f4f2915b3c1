import type { ByLanguage } from '@hangil/shared/language/languages';
import { currentLanguage } from './language';

type Translated<Field extends string> = Record<Field, string> & {
  translations?: Partial<Record<NoInfer<Field>, ByLanguage>>;
};

export type Named = Translated<'name'>;

/** A record's text as a learner who reads the console's language sees it. */
export function translated<Field extends string>(
  field: Field,
  record: Translated<NoInfer<Field>>,
): string {
  const stored: string = record[field];
  return record.translations?.[field]?.[currentLanguage()] || stored;
}

export const shownName = (record: Named): string => translated('name', record);
