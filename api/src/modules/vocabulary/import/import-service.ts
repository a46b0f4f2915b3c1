import type { WordImportReport as Report } from '@hangil/shared/vocabulary/import';
import { siblingScript } from '../../../platform/sibling-script';
import { GroupImport } from '../../content/import/service';
import { vocabularyGroups } from '../group-service';
import { presentStep } from './present-step';
import { importWording } from './remarks';
import type { Entry } from './rows/entry';
import { planGroup } from './store/plan-group';
import { homeOf, storedWords } from './store/stored-words';
import { writeSteps } from './store/write-words';

export const wordImport = new GroupImport<Entry, Report['rows'][number], Report['columns'][number]>(
  {
    groups: vocabularyGroups,
    worker: siblingScript(import.meta.url, 'import-worker'),
    wording: importWording,
    homeOf,
    async plan(entries, group) {
      const { steps, ...remarks } = await planGroup(entries, group ? await storedWords(group) : []);
      return {
        ...remarks,
        rows: steps.map(presentStep),
        write: (ctx, groupId) => writeSteps(ctx, groupId, steps),
      };
    },
  },
);
