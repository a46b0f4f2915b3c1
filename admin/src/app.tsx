import { grammarImporter } from './pages/import/grammar-importer';
import { IMPORT_PATHS } from './pages/import/importer';
import { wordImporter } from './pages/import/word-importer';
import { grammarItems } from './resources/grammar-items';
import { words } from './resources/words';
import { type ReactNode, useMemo } from 'react';
import { AdminContext, AdminUI, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router';
import { Loading } from './components/states';
import { HomePage } from './pages/home-page';
import { ImportExamPage } from './pages/import/exam/import-exam-page';
import { ImportPage } from './pages/import/import-page';
import { AccessDeniedPage, CrashPage, NotFoundPage } from './pages/problem-pages';
import { AttemptPage } from './pages/teaching/attempt/attempt-page';
import { attemptPath, MARKING_PATH, REPORTS_PATH, resultsPath } from './pages/teaching/paths';
import { MarkingPage, ReportsPage } from './pages/teaching/queue-pages';
import { ResultsPage } from './pages/teaching/results-page';
import { authProvider } from './providers/auth-provider';
import { dataProvider } from './providers/data-provider';
import { useLanguage } from './providers/language';
import { queryClient } from './providers/query-client';
import { useSite } from './providers/site';
import { themeOf } from './providers/theme';
import { i18nProviderFor } from './providers/wording';
import { consoleResources } from './resources/console-resources';
import { Gate } from './shell/gate';
import { Layout } from './shell/layout';
import { Toasts } from './shell/toasts';

const Starting = (): ReactNode => <Loading />;

export function App(): ReactNode {
  const language = useLanguage();
  const { systemConfig } = useSite();
  // A new provider, since react-admin's own switch remounts the page and empties its form.
  const i18nProvider = useMemo(() => i18nProviderFor(language), [language]);
  const lightTheme = useMemo(() => themeOf(systemConfig, 'light'), [systemConfig]);
  const darkTheme = useMemo(() => themeOf(systemConfig, 'dark'), [systemConfig]);

  return (
    <AdminContext
      authProvider={authProvider}
      dataProvider={dataProvider}
      i18nProvider={i18nProvider}
      queryClient={queryClient}
      lightTheme={lightTheme}
      darkTheme={darkTheme}
    >
      <Gate>
        <AdminUI
          disableTelemetry
          loginPage={false}
          authCallbackPage={false}
          layout={Layout}
          dashboard={HomePage}
          notification={Toasts}
          loading={Starting}
          catchAll={NotFoundPage}
          accessDenied={AccessDeniedPage}
          authenticationError={AccessDeniedPage}
          error={CrashPage}
        >
          {consoleResources.map(({ name, screens }) => (
            <Resource key={name} name={name} {...screens} />
          ))}
          <CustomRoutes>
            <Route
              path={IMPORT_PATHS.vocabulary}
              element={<ImportPage key="vocabulary" importer={wordImporter} items={words} />}
            />
            <Route
              path={IMPORT_PATHS.grammar}
              element={<ImportPage key="grammar" importer={grammarImporter} items={grammarItems} />}
            />
            <Route path={IMPORT_PATHS.exam} element={<ImportExamPage />} />
            <Route path={resultsPath(':id')} element={<ResultsPage />} />
            <Route path={attemptPath(':id')} element={<AttemptPage />} />
            <Route path={MARKING_PATH} element={<MarkingPage />} />
            <Route path={REPORTS_PATH} element={<ReportsPage />} />
          </CustomRoutes>
        </AdminUI>
      </Gate>
    </AdminContext>
  );
}
