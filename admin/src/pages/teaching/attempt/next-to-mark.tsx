import type { RecordOf } from '@hangil/shared/resources';
import ArrowForwardRounded from '@mui/icons-material/ArrowForwardRounded';
import { Button, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { ActionBar } from '../../../components/action-bar';
import { useAddress } from '../../../components/use-address';
import { useCount } from '../../../components/use-count';
import { resourcePath } from '../../../generator/places';
import { useWording } from '../../../providers/wording';
import { attemptPath } from '../paths';

/**
 * The essay after this in the queue, so that one can be passed over; else the queue's first; else
 * the queue itself, where sentences are marked. It stays in the class that the address names.
 */
export function NextToMark({ id, finished }: { id: string; finished: boolean }): ReactNode {
  const { t } = useWording();
  const classId = useAddress().text('classId') || undefined;
  const filter = { marked: false, classId };
  const total = useCount('marking', filter);
  const { data: essays } = useGetList<RecordOf<'marking'>>('marking', {
    filter: { ...filter, kind: 'essay' },
    sort: { field: 'createdAt', order: 'ASC' },
    pagination: { page: 1, perPage: 25 },
  });
  if (!essays || total === undefined) return null;

  const queue = resourcePath('marking', filter);
  const essay = essays[essays.findIndex((one) => one.id === id) + 1] ?? essays[0];
  const next =
    essay && essay.id !== id ? attemptPath(essay.id, classId) : total > essays.length && queue;
  return (
    <ActionBar>
      {next && (
        <Button
          variant={finished ? 'contained' : 'outlined'}
          endIcon={<ArrowForwardRounded />}
          component={RouterLink}
          to={next}
        >
          {t('marking.next')}
        </Button>
      )}
      <output>
        <Link component={RouterLink} to={queue} variant="body2" underline="always" sx={{ py: 1.5 }}>
          {total > 0 ? t('marking.left', { count: total }) : t('list.nothingWaits')}
        </Link>
      </output>
    </ActionBar>
  );
}
