import { Box, ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useBrand } from '../../lib/site';

const LONG_NAME = 12;
const oneLine = { whiteSpace: 'nowrap', textOverflow: 'ellipsis' } as const;
const twoSmallLines = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  fontSize: { xs: '0.8125rem', sm: '1rem' },
  lineHeight: 1.25,
} as const;

export function Brand(): ReactNode {
  const { name, icon } = useBrand();
  return (
    <ButtonBase
      component={Link}
      to="/"
      sx={{ gap: 1, minWidth: 0, minHeight: 44, borderRadius: 1.5, justifyContent: 'flex-start' }}
    >
      <Box
        component="img"
        src={icon}
        alt=""
        width={32}
        height={32}
        sx={{ borderRadius: 1, objectFit: 'contain' }}
      />
      <Box
        component="span"
        sx={{
          fontSize: '1.3125rem',
          fontWeight: 900,
          overflow: 'hidden',
          ...(name.length > LONG_NAME ? twoSmallLines : oneLine),
        }}
      >
        {name}
      </Box>
    </ButtonBase>
  );
}
