import { courses } from './courses';
import { grammarItems } from './grammar-items';
import { grammarGroups, vocabularyGroups } from './groups';
import { users } from './users';
import { words } from './words';

/** In the order of the menu. */
export const consoleResources = [
  courses,
  vocabularyGroups,
  words,
  grammarGroups,
  grammarItems,
  users,
];
