import { Card } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from 'react';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { RowList } from '../../components/row-list';
import { useAddress } from '../../components/use-address';
import { PER_PAGE } from './queries';

interface PagedRowsProps<Item> {
  label: string;
  query: UseQueryResult<{ items: Item[]; total: number }>;
  empty: ReactNode;
  row: (item: Item) => ReactNode;
}

/** The page of a list that the address names. */
export function usePaging(
  query: UseQueryResult<{ total: number }>,
): Omit<ComponentProps<typeof Pager>, 'total'> {
  const address = useAddress();
  const page = address.ordinal('page') ?? 1;
  const turn = (to: number): void => address.change({ page: String(to) });

  // Working through a queue can empty its last page.
  const settled = query.isPlaceholderData ? undefined : query.data;
  const last = settled ? Math.max(1, Math.ceil(settled.total / PER_PAGE)) : page;
  const turnBack = useEffectEvent(turn);
  useEffect(() => {
    if (page > last) turnBack(last);
  }, [page, last]);

  return { page, perPage: PER_PAGE, onChange: turn };
}

export function PagedRows<Item>({ label, query, empty, row }: PagedRowsProps<Item>): ReactNode {
  const paging = usePaging(query);
  return (
    <Card aria-busy={query.isPlaceholderData} sx={{ px: { xs: 2, sm: 3 } }}>
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            empty
          ) : (
            <>
              <RowList label={label}>{items.map(row)}</RowList>
              <Pager {...paging} total={total} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
