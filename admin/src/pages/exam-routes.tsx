import { Route } from 'react-router';
import { onDemand } from '../components/on-demand';
import { IMPORT_PATHS } from './import/importer';
import { attemptPath, REPORTS_PATH, resultsPath } from './teaching/paths';

const PAGES = {
  [IMPORT_PATHS.exam]: onDemand(
    async () => (await import('./import/exam/import-exam-page')).ImportExamPage,
  ),
  [resultsPath(':id')]: onDemand(async () => (await import('./teaching/results-page')).ResultsPage),
  [attemptPath(':id')]: onDemand(
    async () => (await import('./teaching/attempt/attempt-page')).AttemptPage,
  ),
  [REPORTS_PATH]: onDemand(async () => (await import('./teaching/reports-page')).ReportsPage),
};

/** Each is fetched when it is first opened. */
export const examRoutes = Object.entries(PAGES).map(([path, Screen]) => (
  <Route key={path} path={path} element={<Screen />} />
));
