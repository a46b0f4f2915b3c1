import type { OwnAssignment, OwnClass } from '@hangil/shared/classes/contract';
import { Box, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Callout } from '../../components/callout';
import { AssignmentRow } from '../../components/classes/assignment-row';
import { Fold } from '../../components/fold';
import { RetryCallout } from '../../components/retry-callout';
import { RowList } from '../../components/row-list';
import { isPending } from '../../lib/assignments';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { ClassHeading } from './class-heading';
import { LeaveButton } from './leave-button';
import { assignmentsQuery } from './queries';

const LISTED_UNFOLDED = 5;

function Rows({ assignments }: { assignments: OwnAssignment[] }): ReactNode {
  return (
    <RowList>
      {assignments.map((assignment) => (
        <AssignmentRow key={assignment.id} assignment={assignment} />
      ))}
    </RowList>
  );
}

function Work({ assignments }: { assignments: OwnAssignment[] }): ReactNode {
  const t = useNamespace('classes');
  const pending = assignments.filter(isPending).sort((a, b) => a.dueAt.localeCompare(b.dueAt));
  const past = assignments.filter((assignment) => !isPending(assignment));
  return (
    <>
      {pending.length > 0 ? (
        <Rows assignments={pending} />
      ) : (
        <Callout tone="info">{t(past.length > 0 ? 'list.nothingLeft' : 'list.nothingSet')}</Callout>
      )}
      {past.length > 0 && (
        <Fold title={t('list.past', { total: past.length })} folded={past.length > LISTED_UNFOLDED}>
          <Rows assignments={past} />
        </Fold>
      )}
    </>
  );
}

export function ClassSection({ schoolClass }: { schoolClass: OwnClass }): ReactNode {
  const { data, error, refetch, isPending: loading } = useQuery(assignmentsQuery(schoolClass.id));
  return (
    <Box
      component="section"
      aria-label={schoolClass.name}
      aria-busy={loading}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}
    >
      <ClassHeading schoolClass={schoolClass} />
      {loading && <Skeleton variant="rounded" height={104} />}
      {data && <Work assignments={data} />}
      {!data && error && (
        <RetryCallout tone="error" retry={refetch}>
          {error.message}
        </RetryCallout>
      )}
      <LeaveButton schoolClass={schoolClass} />
    </Box>
  );
}
