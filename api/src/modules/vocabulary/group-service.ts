import { GroupStore } from '../content/service';
import { Group, Word } from './model';

export const vocabularyGroups = new GroupStore('vocabulary', Group, (groupId) =>
  Word.deleteMany({ groupId }),
);
