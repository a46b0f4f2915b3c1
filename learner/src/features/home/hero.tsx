import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SoundButton } from '../../components/sound-button';

import { useWording } from '../../lib/i18n/use-wording';

const GREETING = { text: '안녕하세요', language: 'ko' } as const;

const behind = { position: 'absolute', inset: 0, borderRadius: 3.5, content: '""' };

/** A first word, on top of a small pile of cards. */
function GreetingCard(): ReactNode {
  const { t } = useWording();
  return (
    <Box
      sx={{
        position: 'relative',
        mx: { xs: 1.5, md: 5 },
        '&::before': { ...behind, bgcolor: 'secondary.main', transform: 'rotate(4deg)' },
        '&::after': { ...behind, bgcolor: 'primary.main', transform: 'rotate(-3.5deg)' },
      }}
    >
      <Paper
        sx={{
          position: 'relative',
          zIndex: 1,
          display: 'grid',
          justifyItems: 'center',
          gap: 0.5,
          py: { xs: 3, md: 8 },
          borderRadius: 3.5,
        }}
      >
        <Box
          lang="ko"
          sx={{ fontSize: { xs: '2.5rem', md: '3.75rem' }, fontWeight: 700, lineHeight: 1.25 }}
        >
          {GREETING.text}
        </Box>
        <Typography color="textSecondary" sx={{ fontSize: '1.125rem', fontWeight: 700, mb: 1 }}>
          {t('home.greetingMeans')}
        </Typography>
        <SoundButton sound={GREETING} />
      </Paper>
    </Box>
  );
}

export function Hero(): ReactNode {
  const { t } = useWording();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { md: '1.1fr 1fr' },
        alignItems: 'center',
        gap: { xs: 4, md: 5 },
        pt: { xs: 1, md: 4 },
      }}
    >
      <div>
        <Typography
          variant="h1"
          sx={{
            fontSize: 'clamp(2rem, 1.4rem + 2.8vw, 3.5rem)',
            lineHeight: 1.15,
            textWrap: 'balance',
          }}
        >
          {t('home.title')}
        </Typography>
        <Typography
          color="textSecondary"
          sx={{ mt: 1.5, mb: 3, maxWidth: 500, fontSize: { sm: '1.1875rem' } }}
        >
          {t('home.lead')}
        </Typography>
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            gap: 1.5,
            '& > *': { flex: { xs: 'auto', sm: 'none' } },
          }}
        >
          <Button variant="contained" size="large" component={Link} to="/register">
            {t('home.startTrial')}
          </Button>

          <Button variant="outlined" size="large" component={Link} to="/login">
            {t('home.haveAccount')}
          </Button>
        </Box>
      </div>
      <GreetingCard />
    </Box>
  );
}
