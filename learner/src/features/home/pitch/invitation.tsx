import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useNamespace } from '../../../lib/i18n/use-namespace';

export function Invitation(): ReactNode {
  const t = useNamespace('home');
  return (
    <Box
      component="section"
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1,
        mt: 4,
        px: 2.5,
        py: { xs: 4, sm: 7 },
        borderRadius: 3.5,
        textAlign: 'center',
        bgcolor: 'primary.soft',
      }}
    >
      <Typography
        lang="ko"
        sx={{ fontSize: { xs: '2rem', sm: '3rem' }, fontWeight: 700, color: 'primary.ink' }}
      >
        시작이 반이다
      </Typography>
      <Typography variant="h2">{t('invitation.title')}</Typography>
      <Typography sx={{ mb: 1.5 }}>{t('invitation.text')}</Typography>
      <Button variant="contained" size="large" component={Link} to="/register">
        {t('invitation.go')}
      </Button>
    </Box>
  );
}
