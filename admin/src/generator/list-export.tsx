import { send } from '@hangil/shared/http/transport';
import type { ResourceName } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { ExportMenu } from '../components/export-menu';
import { connection } from '../providers/connection';
import { useWording } from '../providers/wording';

/** Every row that the list's search and filters match, in its order. */
export function ListExport({ name }: { name: ResourceName }): ReactNode {
  const { t, common } = useWording();
  const { filter, filterValues, sort } = useListContext();
  async function fetchAs(format: string): Promise<Blob> {
    const query = new URLSearchParams({
      format,
      filter: JSON.stringify({ ...filterValues, ...filter }),
      sort: JSON.stringify([sort.field, sort.order]),
    });
    const { body } = await send(connection, `/api/admin/${name}/export?${query.toString()}`, {});
    if (!(body instanceof Blob)) throw new Error(common.requestErrors.unknown);
    return body;
  }
  return <ExportMenu name={t(`resources.${name}.name`)} fetchAs={fetchAs} />;
}
