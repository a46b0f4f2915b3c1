import type { ContentKind } from '@hangil/shared/content/constants';
import type { GroupSummary } from '@hangil/shared/content/schemas';
import type { RecordOf } from '@hangil/shared/resources';
import { presentDescribed, presentStamps } from '../../platform/database/model';
import type { GroupRow, Published } from './model';

export function presentPublished(
  row: Published,
): Omit<GroupSummary, 'kind' | 'itemCount' | 'locked'> {
  return {
    ...presentDescribed(row),
    language: row.language,
    level: row.level,
    free: row.free,
  };
}

export function presentGroup(kind: ContentKind, group: GroupRow, open: boolean): GroupSummary {
  return { ...presentPublished(group), kind, itemCount: group.itemCount, locked: !open };
}

export function presentGroupRecord(group: GroupRow): RecordOf<'vocabulary-groups'> {
  return {
    ...presentPublished(group),
    ...presentStamps(group),
    itemCount: group.itemCount,
    status: group.status,
    starter: group.starter === true,
  };
}
