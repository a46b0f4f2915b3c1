import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { Failed, FullPage, Loading } from '../components/states';
import { userQuery } from '../lib/auth';
import { bootWording, chooseLanguage } from '../lib/i18n/i18n';
import { login } from '../lib/login-store';
import { siteQuery } from '../lib/site';
import { useStore } from '../lib/store';
import { translations } from './start';

const reload = (): void => location.reload();

function Waiting(): ReactNode {
  return (
    <FullPage>
      <Loading label={bootWording().loadingSettings} />
    </FullPage>
  );
}

function Gate({
  languageNamed,
  children,
}: {
  languageNamed: boolean;
  children: ReactNode;
}): ReactNode {
  const { token, user } = useStore(login);
  const [signedInAtStart] = useState(token !== null);
  const site = useQuery(siteQuery);
  const check = useQuery({ ...userQuery, enabled: token !== null });
  const [checked, setChecked] = useState(!signedInAtStart);
  if (!checked && (check.isFetched || token === null)) setChecked(true);

  const schoolLanguage = site.data?.defaultLanguage;
  const [languageSettled, setLanguageSettled] = useState(languageNamed);
  useEffect(() => {
    if (languageSettled || !schoolLanguage) return;
    void chooseLanguage(schoolLanguage).then(() => setLanguageSettled(true));
  }, [languageSettled, schoolLanguage]);

  const { settingsFailed, userFailed } = bootWording();
  if (!site.data && site.error) {
    return (
      <FullPage>
        <Failed heading="h1" title={settingsFailed} error={site.error} retry={reload} />
      </FullPage>
    );
  }
  // Only a 401 signs anyone out. After any other failure the stored user stands in, if there is one.
  if (token && !user && check.error) {
    return (
      <FullPage>
        <Failed heading="h1" title={userFailed} error={check.error} retry={reload} />
      </FullPage>
    );
  }
  return site.data && checked && languageSettled ? children : <Waiting />;
}

/** Holds the app back until its wording, the school's settings and the user are known. */
export function Boot({ children }: { children: ReactNode }): ReactNode {
  // Not Suspense, which would keep its fallback up for 300 ms however soon the wording came.
  const outcome = useStore(translations);
  if (outcome instanceof Error) throw outcome;
  return outcome === undefined ? <Waiting /> : <Gate languageNamed={outcome}>{children}</Gate>;
}
