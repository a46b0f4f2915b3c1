import type { ContentKind } from '@hangil/shared/content/constants';
import { shownName } from '../providers/translated';
import { type Group, groupsOf } from './groups';
import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { pagePath } from '../generator/places';
import { Facts } from './facts';
import { StatusTag, ItemCount } from './group-labels';
import { PublishButton } from './publish-button';
import { RowList } from './row-list';
import { UserText } from './user-text';

interface GroupRowsProps {
  label: string;
  groups: (Group & { kind: ContentKind })[];
  withPublish?: boolean;
}

/** A few groups, each one click from being opened or published. */
export function GroupRows({ label, groups, withPublish = true }: GroupRowsProps): ReactNode {
  return (
    <RowList label={label}>
      {groups.map((group) => (
        <Box component="li" key={group.id} sx={{ display: 'flex', alignItems: 'center', pb: 1.5 }}>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Link
              component={RouterLink}
              to={pagePath(groupsOf(group.kind), group.id)}
              color="textPrimary"
              sx={{ display: 'block', pt: 1.5, pb: 1, fontWeight: 700 }}
            >
              <UserText>{shownName(group)}</UserText>
            </Link>
            <Facts>
              <StatusTag status={group.status} />
              <ItemCount kind={group.kind} count={group.itemCount} />
            </Facts>
          </Box>
          {withPublish && <PublishButton resource={groupsOf(group.kind)} record={group} />}
        </Box>
      ))}
    </RowList>
  );
}
