import type { ContentKind } from '@hangil/shared/content/constants';
import type { ComponentType, ReactNode } from 'react';
import { GroupPicker } from '../components/group-picker';
import { useGroup } from '../components/groups';
import { UserText } from '../components/user-text';
import type { InputProps } from '../generator/definition';
import { useTextField } from '../generator/inputs/use-text-field';

export function GroupName({ kind, id }: { kind: ContentKind; id: string }): ReactNode {
  const { group } = useGroup(kind, id);
  return group && <UserText>{group.name}</UserText>;
}

export function groupInputOf(kind: ContentKind): ComponentType<InputProps> {
  return function GroupInput(props) {
    return <GroupPicker kind={kind} {...useTextField(props)} />;
  };
}
