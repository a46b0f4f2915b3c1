import type { GroupSummary } from '@hangil/shared/content/schemas';
import type { Language } from '@hangil/shared/language/languages';

/** A group's name and description, translated where the teacher has done so. */
export function groupText(
  { name, description, translations }: Pick<GroupSummary, 'name' | 'description' | 'translations'>,
  language: Language,
): Pick<GroupSummary, 'name' | 'description'> {
  return {
    name: translations.name[language] ?? name,
    description: translations.description[language] ?? description,
  };
}
