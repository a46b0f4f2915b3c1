import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../components/user-text';
import { useBrand } from '../providers/site';

export function Brand(): ReactNode {
  const { name, icon } = useBrand();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, flex: 1, minWidth: 0 }}>
      <img src={icon} alt="" width={30} height={30} />
      <Typography noWrap sx={{ fontSize: '1.1875rem', fontWeight: 800 }}>
        <UserText>{name}</UserText>
      </Typography>
    </Box>
  );
}
