import { users } from './users';
import { vocabularyGroups } from './vocabulary-groups';
import { words } from './words';

/** In the order of the menu. */
export const consoleResources = [vocabularyGroups, words, users];
