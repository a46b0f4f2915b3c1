import type { ReactNode } from 'react';
import { Page } from '../components/page';
import { useWording } from '../providers/wording';
import { CreateButton } from './create-button';
import type { Described, StoredRow } from './definition';
import { resourcePath } from './places';
import { RecordList } from './record-list';

export function ListScreen<Row extends StoredRow>({
  resource,
}: {
  resource: Described<Row>;
}): ReactNode {
  const { t } = useWording();
  const { listLinks: Links } = resource;
  return (
    <Page
      title={t(`resources.${resource.name}.name`)}
      back={resource.overview && { to: resourcePath(resource.name), label: t('action.back') }}
      actions={
        <>
          {Links && <Links />}
          <CreateButton resource={resource} />
        </>
      }
    >
      <RecordList resource={resource}>{Links && <Links />}</RecordList>
    </Page>
  );
}
