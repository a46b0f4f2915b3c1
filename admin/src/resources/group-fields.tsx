import type { ContentKind } from '@hangil/shared/content/constants';
import type { ComponentType, ReactNode } from 'react';
import { GroupPicker } from '../components/group-picker';
import { useGroup, groupsOf } from '../components/groups';
import { useCount } from '../components/use-count';
import { UserText } from '../components/user-text';
import { WaitingNote } from '../components/waiting-note';
import type { InputProps } from '../generator/definition';
import { useTextField } from '../generator/inputs/use-text-field';
import { resourcePath } from '../generator/places';
import { shownName } from '../providers/translated';
import { useWording } from '../providers/wording';

export function GroupName({ kind, id }: { kind: ContentKind; id: string }): ReactNode {
  const { group } = useGroup(kind, id);
  return group && <UserText>{shownName(group)}</UserText>;
}

export function groupInputOf(kind: ContentKind): ComponentType<InputProps> {
  return function GroupInput(props) {
    const { t } = useWording();
    const groups = groupsOf(kind);
    const count = useCount(groups, {});
    return (
      <>
        <GroupPicker kind={kind} {...useTextField(props)} />
        {count === 0 && (
          <WaitingNote
            severity="warning"
            to={`${resourcePath(groups)}/create`}
            label={t(`resources.${groups}.create`)}
          >
            {t(`resources.${groups}.empty`)}
          </WaitingNote>
        )}
      </>
    );
  };
}
