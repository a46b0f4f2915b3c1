import { Button } from '@mui/material';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWording } from '../lib/i18n/use-wording';
import { toast } from '../lib/toast';

export function MoreButton({ list }: { list: UseInfiniteQueryResult }): ReactNode {
  const { t } = useWording();
  if (!list.hasNextPage) return null;
  async function more(): Promise<void> {
    const { error } = await list.fetchNextPage();
    if (error) toast.apiError(error.message);
  }
  return (
    <Button
      variant="outlined"
      loading={list.isFetchingNextPage}
      onClick={more}
      sx={{ display: 'flex', mx: 'auto', mt: 3 }}
    >
      {t('groups.more')}
    </Button>
  );
}
