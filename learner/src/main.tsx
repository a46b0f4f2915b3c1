import '@fontsource-variable/noto-sans-kr';
import '@fontsource-variable/nunito';
// First, as it starts downloads.
import { arrival } from './app/start';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followNewVersion } from './lib/new-version';

addEventListener('vite:preloadError', followNewVersion);

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');
void arrival().then(() => createRoot(root).render(<App />));
