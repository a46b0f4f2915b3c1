import type { GrammarImportReport as Report } from '@hangil/shared/grammar/import';
import { siblingScript } from '../../../platform/sibling-script';
import { GroupImport } from '../../content/import/service';
import { grammarGroups, pointsOf, presentPoint } from '../service';
import { grammarWording } from './remarks';
import type { Entry } from './rows/entry';
import { planGroup } from './store/plan-group';
import { writeSteps } from './store/write-points';

export const grammarImport = new GroupImport<
  Entry,
  Report['rows'][number],
  Report['columns'][number]
>({
  groups: grammarGroups,
  worker: siblingScript(import.meta.url, 'grammar-import-worker'),
  wording: grammarWording,
  async plan(entries, group) {
    const stored = group ? await pointsOf(group._id) : [];
    const { steps, ...remarks } = await planGroup(entries, stored.map(presentPoint));
    return {
      ...remarks,
      rows: steps.map(({ entry: { line, sheet, lesson }, written, outcome }) => ({
        line,
        ...(sheet && { sheet }),
        ...written,
        ...(lesson && { lesson }),
        outcome,
      })),
      write: (ctx, groupId) => writeSteps(ctx, groupId, steps),
    };
  },
});
