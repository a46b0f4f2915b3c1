import ChevronLeftRounded from '@mui/icons-material/ChevronLeftRounded';
import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import FirstPageRounded from '@mui/icons-material/FirstPageRounded';
import LastPageRounded from '@mui/icons-material/LastPageRounded';
import { Box, IconButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../providers/wording';

interface PagerProps {
  /** From 1. */
  page: number;
  perPage: number;
  total: number;
  onChange: (page: number) => void;
}

export function Pager({ page, perPage, total, onChange }: PagerProps): ReactNode {
  const { t, formatNumber } = useWording();
  const last = Math.ceil(total / perPage);
  const steps = [
    { label: t('list.firstPage'), Icon: FirstPageRounded, to: 1 },
    { label: t('list.previousPage'), Icon: ChevronLeftRounded, to: Math.max(1, page - 1) },
    { label: t('list.nextPage'), Icon: ChevronRightRounded, to: Math.min(last, page + 1) },
    { label: t('list.lastPage'), Icon: LastPageRounded, to: last },
  ];
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', minHeight: 52 }}>
      <Typography component="output" variant="body2" color="textSecondary" sx={{ flex: 1 }}>
        {t('list.range', {
          from: formatNumber((page - 1) * perPage + 1),
          to: formatNumber(Math.min(total, page * perPage)),
          total: formatNumber(total),
        })}
      </Typography>
      {last > 1 &&
        steps.map(({ label, Icon, to }) => (
          <IconButton
            key={label}
            aria-label={label}
            disabled={to === page}
            onClick={() => onChange(to)}
          >
            <Icon />
          </IconButton>
        ))}
    </Box>
  );
}
