import { type LogEntry, NOBODY } from '@hangil/shared/audit/contract';
import { auditWording } from '@hangil/shared/audit/reader';
import { Alert, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { SelectField } from '../../components/select-field';
import { UserText } from '../../components/user-text';
import type { FilterSelectProps } from '../../generator/definition';
import { api } from '../../providers/connection';
import { useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';
import { useReader } from './labels';

function WithMore({
  more,
  ...select
}: FilterSelectProps & { more: [string, string][] }): ReactNode {
  return <SelectField {...select} options={[...select.options, ...more]} />;
}

export function KindSelect(props: FilterSelectProps): ReactNode {
  const language = useLanguage();
  const kinds = Object.entries(auditWording[language].kinds);
  return (
    <WithMore {...props} more={kinds.toSorted(([, a], [, b]) => a.localeCompare(b, language))} />
  );
}

export function ActionSelect(props: FilterSelectProps): ReactNode {
  return <WithMore {...props} more={Object.entries(auditWording[useLanguage()].actions)} />;
}

export function ActorSelect(props: FilterSelectProps): ReactNode {
  const { t } = useWording();
  const read = useReader();
  const { data: actors = [] } = useQuery({
    queryKey: ['audit-log', 'actors'],
    queryFn: ({ signal }) => api('GET /admin/audit-actors', { signal }),
    staleTime: 0,
  });
  const people = actors.map((actor): [string, string] => [actor.id, read.person(actor)]);
  return <WithMore {...props} more={[...people, [NOBODY, t('audit.nobody')]]} />;
}

/** Says that the list is one record's history, which no select shows. */
export function RecordNote(): ReactNode {
  const { t } = useWording();
  const read = useReader();
  const { filterValues, setFilters, data } = useListContext<LogEntry>();
  const { recordId, ...others }: Partial<Record<string, string>> = filterValues;
  if (!recordId) return null;
  const own = data?.find((entry) => entry.recordId === recordId);
  const name = own && read.record(own);
  return (
    <Alert
      severity="info"
      role="note"
      sx={{ mb: 2, alignItems: 'center', overflowWrap: 'anywhere' }}
      action={
        <Button color="inherit" onClick={() => setFilters(others)}>
          {t('audit.allRecords')}
        </Button>
      }
    >
      <UserText>{name ? t('audit.historyOf', { name }) : t('audit.oneRecord')}</UserText>
    </Alert>
  );
}
