import { Box, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Facts } from '../../components/facts';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { RowList } from '../../components/row-list';

const PER_PAGE = 5;

export interface Paging {
  page: number;
  perPage: number;
}

interface ShortListProps<Item> {
  label: string;
  empty: string;
  queryKey: string[];
  load: (paging: Paging) => Promise<{ items: Item[]; total: number }>;
  title: (item: Item) => ReactNode;
  facts: (item: Item) => ReactNode;
}

/** A list that shares a page with others, so its place is not in the address. */
export function ShortList<Item extends { id: string }>(props: ShortListProps<Item>): ReactNode {
  const { label, empty, queryKey, load, title, facts } = props;
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: [...queryKey, page],
    queryFn: () => load({ page, perPage: PER_PAGE }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ items, total }) =>
        total === 0 ? (
          <Typography color="textSecondary">{empty}</Typography>
        ) : (
          <div>
            <RowList label={label}>
              {items.map((item) => (
                <Box
                  component="li"
                  key={item.id}
                  sx={{
                    pb: 1.5,
                    '& > :first-of-type:not(div)': {
                      display: 'block',
                      py: 1.25,
                      fontWeight: 700,
                      overflowWrap: 'anywhere',
                    },
                  }}
                >
                  {title(item)}
                  <Facts>{facts(item)}</Facts>
                </Box>
              ))}
            </RowList>
            {total > PER_PAGE && (
              <Pager page={page} perPage={PER_PAGE} total={total} onChange={setPage} />
            )}
          </div>
        )
      }
    </Loaded>
  );
}
