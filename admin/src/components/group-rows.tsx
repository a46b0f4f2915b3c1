import type { RecordOf } from '@hangil/shared/resources';
import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { pagePath } from '../generator/places';
import { useWording } from '../providers/wording';
import { Facts } from './facts';
import { StatusTag, WordCount } from './group-labels';
import { PublishButton } from './publish-button';
import { RowList } from './row-list';
import { UserText } from './user-text';

interface GroupRowsProps {
  groups: RecordOf<'vocabulary-groups'>[];
  withPublish?: boolean;
}

/** A few groups, each one click from being opened or published. */
export function GroupRows({ groups, withPublish = true }: GroupRowsProps): ReactNode {
  const { t } = useWording();
  return (
    <RowList label={t('resources.vocabulary-groups.name')}>
      {groups.map((group) => (
        <Box component="li" key={group.id} sx={{ display: 'flex', alignItems: 'center', pb: 1.5 }}>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Link
              component={RouterLink}
              to={pagePath('vocabulary-groups', group.id)}
              color="textPrimary"
              sx={{ display: 'block', pt: 1.5, pb: 1, fontWeight: 700 }}
            >
              <UserText>{group.name}</UserText>
            </Link>
            <Facts>
              <StatusTag status={group.status} />
              <WordCount count={group.itemCount} />
            </Facts>
          </Box>
          {withPublish && <PublishButton record={group} />}
        </Box>
      ))}
    </RowList>
  );
}
