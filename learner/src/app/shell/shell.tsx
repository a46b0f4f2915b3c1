import { Box, Button } from '@mui/material';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Outlet, useLocation } from 'react-router';
import { AfterPaint } from '../../components/after-paint';
import { LateAnswers } from '../../components/exam/late-answers';
import { Loading } from '../../components/states';
import { useWording } from '../../lib/i18n/use-wording';
import { Banners } from './banners';
import { Footer } from './footer';
import { TAB_BAR_HEIGHT, TOP_BAR_HEIGHT } from '../../lib/theme/sizes';
import { TabBar } from './tab-bar';
import { TopBar } from './top-bar';

export function Shell(): ReactNode {
  const { t } = useWording();
  const { pathname, key } = useLocation();
  const main = useRef<HTMLElement>(null);
  const firstVisit = key === 'default';
  // A screen reader would otherwise stay on the link that was followed.
  useEffect(() => {
    if (!firstVisit) main.current?.focus({ preventScroll: true });
    // oxlint-disable-next-line react/exhaustive-deps -- a change of filters alone must leave the focus in its field
  }, [pathname]);

  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        minHeight: '100dvh',
        pt: `${TOP_BAR_HEIGHT}px`,
        pb: { xs: `${TAB_BAR_HEIGHT}px`, md: 0 },
      }}
    >
      <Button
        variant="contained"
        onClick={() => main.current?.focus()}
        sx={{ position: 'fixed', top: -80, left: 8, zIndex: 35, '&:focus': { top: 8 } }}
      >
        {t('shell.skip')}
      </Button>
      <TopBar />
      <Box component="main" ref={main} tabIndex={-1} sx={{ flex: 1 }}>
        <Banners />
        <LateAnswers />
        <Suspense fallback={<Loading />}>
          <Outlet />
        </Suspense>
      </Box>
      {pathname === '/' && (
        <AfterPaint>
          <Footer />
        </AfterPaint>
      )}
      <TabBar />
    </Box>
  );
}
