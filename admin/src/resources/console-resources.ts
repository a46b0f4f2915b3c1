import { courses } from './courses';
import { examBlueprints } from './exam-blueprints';
import { grammarItems } from './grammar-items';
import { grammarGroups, vocabularyGroups } from './groups';
import { practiceExams } from './practice-exams';
import { users } from './users';
import { words } from './words';

/** In the order of the menu. */
export const consoleResources = [
  courses,
  vocabularyGroups,
  words,
  grammarGroups,
  grammarItems,
  practiceExams,
  examBlueprints,
  users,
];
