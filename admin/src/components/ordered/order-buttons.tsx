import ArrowDownwardRounded from '@mui/icons-material/ArrowDownwardRounded';
import ArrowUpwardRounded from '@mui/icons-material/ArrowUpwardRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, IconButton } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWording } from '../../providers/wording';
import { ConfirmDialog } from '../confirm-dialog';
import { focusOn } from '../focus';

export interface OrderProps {
  /** The item's id in the page. It stays the same wherever the item moves. */
  id: string;
  name: string;
  /** Absent where the item can go no further. */
  up?: () => void;
  down?: () => void;
  remove: () => void;
  /** What removing would lose. Given this, it asks first. */
  warning?: string;
}

const ARROWS = [
  ['up', ArrowUpwardRounded],
  ['down', ArrowDownwardRounded],
] as const;

export function OrderButtons({ id, name, remove, warning, ...moves }: OrderProps): ReactNode {
  const { t } = useWording();
  const [asking, setAsking] = useState(false);
  return (
    <Box sx={{ display: 'flex', flex: 'none', ml: 'auto', mr: -1 }}>
      {ARROWS.map(([way, Icon]) => (
        <IconButton
          key={way}
          id={`${id}-${way}`}
          aria-label={t(`order.${way}`, { name })}
          // Not `disabled`, which would drop the keyboard's focus at the end of the list.
          aria-disabled={!moves[way]}
          onClick={() => {
            moves[way]?.();
            focusOn(`${id}-${way}`);
          }}
          sx={moves[way] ? null : { color: 'action.disabled', cursor: 'default' }}
        >
          <Icon fontSize="small" />
        </IconButton>
      ))}
      <IconButton
        aria-label={t('order.removeNamed', { name })}
        onClick={() => (warning ? setAsking(true) : remove())}
        sx={{ '&:hover': { color: 'error.main' } }}
      >
        <CloseRounded fontSize="small" />
      </IconButton>
      {asking && warning && (
        <ConfirmDialog
          title={t('order.confirmRemove', { name })}
          text={warning}
          action={t('order.remove')}
          busy={false}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </Box>
  );
}
