import { CssBaseline, ThemeProvider, useMediaQuery } from '@mui/material';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo } from 'react';
import { RouterProvider } from 'react-router';
import { AuthProvider } from '../lib/auth';
import { DialogProvider } from '../lib/dialog-stack';
import { queryClient } from '../lib/query-client';
import { useBrand, useSite } from '../lib/site';
import { themeOf } from '../lib/theme/theme';
import { Boot } from './boot';
import { CrashBoundary } from './failure-screens';
import { router } from './router';
import { Toasts } from './shell/toasts';

/** Puts the school's name, icon and colours on the page. */
function Branding({ children }: { children: ReactNode }): ReactNode {
  const { systemConfig } = useSite();
  const { name, icon } = useBrand();
  const dark = useMediaQuery('(prefers-color-scheme: dark)', { noSsr: true });
  const theme = useMemo(() => themeOf(systemConfig, dark ? 'dark' : 'light'), [systemConfig, dark]);
  useEffect(() => {
    document.title = name;
    document.querySelector('link[rel="icon"]')?.setAttribute('href', icon);
  }, [name, icon]);
  return (
    <ThemeProvider theme={theme}>
      <CssBaseline enableColorScheme />
      {children}
    </ThemeProvider>
  );
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Branding>
        <CrashBoundary>
          <Boot>
            <AuthProvider>
              <DialogProvider>
                <RouterProvider router={router} />
                <Toasts />
              </DialogProvider>
            </AuthProvider>
          </Boot>
        </CrashBoundary>
      </Branding>
    </QueryClientProvider>
  );
}
