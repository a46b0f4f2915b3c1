import { ForAdmins } from './pages/for-admins';
import { grammarImporter } from './pages/import/grammar-importer';
import { IMPORT_PATHS } from './pages/import/importer';
import { wordImporter } from './pages/import/word-importer';
import { LEGAL_PATH, LegalPagesPage } from './pages/legal/legal-page';
import { rosterRoutes } from './pages/people/roster-routes';
import { settingsRoutes } from './pages/settings/settings-routes';
import { grammarItems } from './resources/grammar-items';
import { words } from './resources/words';
import { type ReactNode, useMemo } from 'react';
import { AdminContext, AdminUI, CustomRoutes, Resource } from 'react-admin';
import { Route } from 'react-router';
import { Loading } from './components/states';
import { examRoutes } from './pages/exam-routes';
import { HomePage } from './pages/home-page';
import { ImportPage } from './pages/import/import-page';
import { paymentRoutes } from './pages/payment-routes';
import { AccessDeniedPage, CrashPage, NotFoundPage } from './pages/problem-pages';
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
            <Resource key={name} {...screens} />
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
            {consoleResources.flatMap(({ routes }) => routes)}
            {examRoutes}
            {paymentRoutes}
            {settingsRoutes}
            {rosterRoutes}
            <Route
              path={`${LEGAL_PATH}/:page?/:language?`}
              element={<ForAdmins page={LegalPagesPage} />}
            />
          </CustomRoutes>
        </AdminUI>
      </Gate>
    </AdminContext>
  );
}
