import ArrowForwardRounded from '@mui/icons-material/ArrowForwardRounded';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ActionBar } from '../../../components/action-bar';
import { useWording } from '../../../providers/wording';
import { attemptPath } from '../paths';
import { useAttempts } from '../queries';

/** The one after this in the queue, so that an essay can be passed over; else the queue's first. */
export function NextToMark({ id, finished }: { id: string; finished: boolean }): ReactNode {
  const { t } = useWording();
  const { data } = useAttempts({ awaiting: true });
  if (!data) return null;
  const { items, total } = data;
  const next = items[items.findIndex((one) => one.id === id) + 1] ?? items[0];
  return (
    <ActionBar>
      {next && next.id !== id && (
        <Button
          variant={finished ? 'contained' : 'outlined'}
          endIcon={<ArrowForwardRounded />}
          component={Link}
          to={attemptPath(next.id)}
        >
          {t('marking.next')}
        </Button>
      )}
      <Typography component="output" variant="body2" color="textSecondary">
        {total > 0 ? t('marking.left', { count: total }) : t('marking.empty')}
      </Typography>
    </ActionBar>
  );
}
