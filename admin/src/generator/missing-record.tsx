import { RequestError } from '@hangil/shared/http/request-error';
import type { ResourceName } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { HttpError } from 'react-admin';
import { Page } from '../components/page';
import { Failed, Loading } from '../components/states';
import { NotFoundPage } from '../pages/problem-pages';
import { useWording } from '../providers/wording';

interface MissingRecordProps {
  name: ResourceName;
  error: Error | null | undefined;
  retry: () => unknown;
}

/** A record's screen while there is no record to show. */
export function MissingRecord({ name, error, retry }: MissingRecordProps): ReactNode {
  const { t } = useWording();
  if (!error) return <Loading />;
  // A malformed id in the address is a 400.
  const refused = error instanceof HttpError || error instanceof RequestError;
  if (refused && [400, 404].includes(error.status)) return <NotFoundPage />;
  return (
    <Page title={t(`resources.${name}.name`)}>
      <Failed title={t('state.loadFailed')} error={error} retry={retry} />
    </Page>
  );
}
