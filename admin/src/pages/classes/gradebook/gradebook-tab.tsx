import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Loaded } from '../../../components/loaded';
import { Pager } from '../../../components/pager';
import { useWording } from '../../../providers/wording';
import { usePaging } from '../../teaching/paged-rows';
import { LearnerBar } from '../learner-bar';
import { NoMembers } from '../members/members-tab';
import { type ClassProps, useGradebook } from '../queries';
import { GradebookTable } from './gradebook-table';

export function GradebookTab({ record }: ClassProps): ReactNode {
  const { t } = useWording();
  const query = useGradebook(record.id);
  const paging = usePaging(query);
  return (
    <>
      {record.members + record.invited > 0 && <LearnerBar record={record} />}
      <Card aria-busy={query.isPlaceholderData}>
        <Loaded query={query}>
          {(book) =>
            book.total === 0 ? (
              <NoMembers />
            ) : (
              <>
                <GradebookTable book={book} members={record.members} />
                <Box sx={{ pl: 1.5 }}>
                  <Pager {...paging} total={book.total} />
                </Box>
              </>
            )
          }
        </Loaded>
      </Card>
      {Boolean(query.data?.total) && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5, maxWidth: '80ch' }}>
          {t(
            query.data?.assignments.length ? 'gradebook.method' : 'resources.assignments.emptyHint',
          )}
        </Typography>
      )}
    </>
  );
}
