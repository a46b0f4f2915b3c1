import '@fontsource-variable/noto-sans-kr';
import '@fontsource-variable/nunito';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { App } from './app';
import { restoreLanguage } from './providers/language';
import { followNewVersion } from './providers/new-version';
import { queryClient } from './providers/query-client';

restoreLanguage();
addEventListener('vite:preloadError', followNewVersion);

// A data router, because only that kind can hold a navigation while a form has unsaved changes.
const router = createBrowserRouter([{ path: '*', element: <App /> }], { basename: CONSOLE_PATH });

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');
createRoot(root).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
