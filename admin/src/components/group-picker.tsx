import type { ContentKind } from '@hangil/shared/content/constants';
import type { Language } from '@hangil/shared/language/languages';
import type { ReactNode } from 'react';
import { type Named, shownName } from '../providers/translated';
import { groupsOf } from './groups';
import { type PickerProps, RecordPicker } from './record-picker';

interface GroupPickerProps extends PickerProps {
  kind: ContentKind | 'exam';
  /** Offers only the groups that teach this. */
  language?: Language;
}

/** Finds a group, or an exam that is open to all, by name. */
export function GroupPicker({ kind, language, ...picker }: GroupPickerProps): ReactNode {
  return (
    <RecordPicker<Named & { id: string }>
      {...picker}
      resource={kind === 'exam' ? 'practice-exams' : groupsOf(kind)}
      filter={{ language, ...(kind === 'exam' && { classOnly: false }) }}
      sortBy="updatedAt"
      labelOf={shownName}
    />
  );
}
