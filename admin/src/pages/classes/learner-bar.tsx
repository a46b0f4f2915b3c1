import type { ReactNode } from 'react';
import { ExportMenu } from '../../components/export-menu';
import { SelectField } from '../../components/select-field';
import { useAddress } from '../../components/use-address';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { ListBar } from '../teaching/list-bar';
import { type ClassProps, ONLY, ORDERS, useGradebookFilter } from './queries';

/** The members and the gradebook are two views of one list. */
export function LearnerBar({ record: { id, name } }: ClassProps): ReactNode {
  const { t } = useWording();
  const { choice, change } = useAddress();
  const filter = useGradebookFilter();
  return (
    <ListBar search={t('resources.users.search')}>
      <SelectField
        name={t('gradebook.show')}
        value={choice('only', ONLY)}
        options={ONLY.map((one) => [one, t(`gradebook.only.${one}`)])}
        onChange={(only) => change({ only })}
      />
      <SelectField
        name={t('list.sort')}
        value={choice('order', ORDERS)}
        options={ORDERS.map((one) => [one, t(`gradebook.orders.${one}`)])}
        onChange={(order) => change({ order })}
      />
      <ExportMenu
        name={name}
        fetchAs={(format) =>
          api('GET /admin/classes/{id}/gradebook/export', {
            params: { id },
            query: { ...filter, format },
          })
        }
      />
    </ListBar>
  );
}
