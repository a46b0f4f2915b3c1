import '@fontsource-variable/noto-sans-kr';
import '@fontsource-variable/nunito';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { startTranslations } from './lib/i18n/i18n';
import { followNewVersion } from './lib/new-version';

addEventListener('vite:preloadError', followNewVersion);

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');
createRoot(root).render(<App translations={startTranslations()} />);
