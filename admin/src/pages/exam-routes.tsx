import { lazy, Suspense } from 'react';
import { Route } from 'react-router';
import { Loading } from '../components/states';
import { IMPORT_PATHS } from './import/importer';
import { attemptPath, MARKING_PATH, REPORTS_PATH, resultsPath } from './teaching/paths';

const PAGES = {
  [IMPORT_PATHS.exam]: lazy(async () => ({
    default: (await import('./import/exam/import-exam-page')).ImportExamPage,
  })),
  [resultsPath(':id')]: lazy(async () => ({
    default: (await import('./teaching/results-page')).ResultsPage,
  })),
  [attemptPath(':id')]: lazy(async () => ({
    default: (await import('./teaching/attempt/attempt-page')).AttemptPage,
  })),
  [MARKING_PATH]: lazy(async () => ({
    default: (await import('./teaching/queue-pages')).MarkingPage,
  })),
  [REPORTS_PATH]: lazy(async () => ({
    default: (await import('./teaching/queue-pages')).ReportsPage,
  })),
};

/** Each is fetched when it is first opened. */
export const examRoutes = Object.entries(PAGES).map(([path, Screen]) => (
  <Route
    key={path}
    path={path}
    element={
      <Suspense fallback={<Loading />}>
        <Screen />
      </Suspense>
    }
  />
));
