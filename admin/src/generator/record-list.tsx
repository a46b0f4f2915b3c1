import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Box, Button, Card, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { ListBase, useListContext } from 'react-admin';
import { Pager } from '../components/pager';
import { Failed, Loading, Notice } from '../components/states';
import { useWording } from '../providers/wording';
import { isExportable, isSortable } from './contract';
import { CreateButton } from './create-button';
import type { Described, StoredRow } from './definition';
import { ListExport } from './list-export';
import { ListQueues, showsQueue } from './list-queues';
import { ListToolbar } from './list-toolbar';
import { RecordCards } from './record-cards';
import { RecordTable } from './record-table';

const PER_PAGE = 25;
/** The list shows its own failure, and a toast would cover the one for a failed deletion. */
const WITHOUT_TOAST = { onError: () => undefined };

interface RecordListProps<Row extends StoredRow> {
  resource: Described<Row>;
  /** Lists only this parent's records, in their order if they have one. */
  parentId?: string;
  /** Lists only the records with these values, in the usual order. */
  only?: Record<string, string>;
  /** In place of the list's usual export. */
  exporter?: ReactNode;
  /** Other ways to fill an empty list. */
  children?: ReactNode;
}

const isOrdered = <Row extends StoredRow>({ resource, parentId }: RecordListProps<Row>): boolean =>
  Boolean(parentId) && isSortable(resource.name, 'position');

function ListBody<Row extends StoredRow>(props: RecordListProps<Row>): ReactNode {
  const { resource, parentId, children } = props;
  const { t } = useWording();
  const list = useListContext<Row>();
  const wide = useMediaQuery((theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const filtered = Object.keys(list.filterValues).length > 0;
  const exporter =
    props.exporter ?? (isExportable(resource.name) && <ListExport name={resource.name} />);
  const wording = `resources.${resource.name}` as const;

  if (list.total === 0 && !filtered && !list.isPlaceholderData) {
    return (
      <>
        {resource.listNote && <resource.listNote />}
        <Card>
          <Notice
            icon={resource.icon}
            title={t(`${wording}.empty`)}
            text={t(`${wording}.emptyHint`)}
          >
            <CreateButton resource={resource} parentId={parentId} />
            {children}
          </Notice>
        </Card>
      </>
    );
  }

  function content(): ReactNode {
    // A refresh that fails leaves the rows that are already shown.
    if (list.error && !list.data) {
      return <Failed title={t(`${wording}.loadFailed`)} error={list.error} retry={list.refetch} />;
    }
    if (!list.data || (list.total === 0 && !filtered)) return <Loading />;
    const queue = resource.queues?.find((one) => showsQueue(list.filterValues, one));
    if (
      list.total === 0 &&
      queue &&
      Object.keys(list.filterValues).every((key) => key in queue.filter)
    ) {
      return (
        <Notice
          icon={resource.icon}
          title={t('list.nothingWaits')}
          text={t(`queues.${queue.name}.emptyHint`)}
        />
      );
    }
    if (list.total === 0) {
      return (
        <Notice icon={SearchOffRounded} title={t('list.noMatch')} text={t('list.noMatchHint')}>
          <Button variant="outlined" onClick={() => list.setFilters({})}>
            {t('list.clearFilters')}
          </Button>
        </Notice>
      );
    }
    const Rows = wide && !resource.card ? RecordTable : RecordCards;
    return <Rows resource={resource} records={list.data} />;
  }

  return (
    <>
      {resource.queues && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 2 }}>
          <ListQueues name={resource.name} queues={resource.queues} />
        </Box>
      )}
      <ListToolbar
        resource={resource}
        ordered={isOrdered(props)}
        compact={!wide}
        exporter={exporter}
      />
      {resource.listNote && <resource.listNote />}
      <Card aria-busy={list.isPlaceholderData}>{content()}</Card>
      {Boolean(list.total) && (
        <Box sx={{ pl: 1 }}>
          <Pager
            page={list.page}
            perPage={list.perPage}
            total={list.total ?? 0}
            onChange={list.setPage}
          />
        </Box>
      )}
    </>
  );
}

export function RecordList<Row extends StoredRow>(props: RecordListProps<Row>): ReactNode {
  const { resource, parentId, only } = props;
  const field = parentId && resource.parent?.field;
  const [lead, ...others] = resource.columns;
  const shown: Described<Row> = {
    ...resource,
    columns: [lead, ...others.filter((column) => column.field !== field)],
  };
  return (
    <ListBase<Row>
      key={parentId}
      resource={resource.name}
      storeKey={`${resource.name}.${parentId ?? (only ? Object.values(only).join() : 'all')}`}
      filter={field ? { [field]: parentId } : only}
      // Its filters would take the tab's place in the address.
      disableSyncWithLocation={Boolean(parentId && resource.parent?.tab)}
      sort={isOrdered(props) ? { field: 'position', order: 'ASC' } : resource.sort}
      filterDefaultValues={resource.queues?.find(({ first }) => first)?.filter}
      perPage={PER_PAGE}
      queryOptions={WITHOUT_TOAST}
    >
      <ListBody {...props} resource={shown} />
    </ListBase>
  );
}
