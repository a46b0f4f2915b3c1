import type { RecordOf } from '@hangil/shared/resources';
import type { SheetColumn } from '../../platform/resource-service';
import type { Cells } from '../../platform/sheets/cells';

/** What groups, courses and exams all begin with. */
export const catalogueColumns = ({
  value,
  choice,
  flag,
  common,
}: Cells): SheetColumn<Omit<RecordOf<'vocabulary-groups'>, 'itemCount'>>[] => [
  value('name'),
  value('description'),
  choice('language', common.languages),
  choice('level', common.levels),
  choice('status', common.statuses),
  flag('free'),
];
