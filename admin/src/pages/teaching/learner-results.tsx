import { ATTEMPT_MODES } from '@hangil/shared/exams/constants';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import type { ReactNode } from 'react';
import { ExportMenu } from '../../components/export-menu';
import { SelectField } from '../../components/select-field';
import { Notice } from '../../components/states';
import { useAddress } from '../../components/use-address';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { AttemptRow } from './attempt-row';
import { ListBar, NoMatch } from './list-bar';
import { PagedRows } from './paged-rows';
import { useAttempts } from './queries';

const MODES = ['any', ...ATTEMPT_MODES] as const;
const ORDERS = ['latest', 'best', 'worst'] as const;

export function LearnerResults({ examId, name }: { examId: string; name: string }): ReactNode {
  const { t } = useWording();
  const { text, choice, ordinal, change } = useAddress();
  const [q, mode, order] = [text('q'), choice('mode', MODES), choice('order', ORDERS)];
  const filter = { q: q || undefined, mode: mode === 'any' ? undefined : mode, order };
  const attempts = useAttempts({ ...filter, examId, page: ordinal('page') });

  const empty =
    q || mode !== 'any' ? (
      <NoMatch filter="mode" />
    ) : (
      <Notice icon={PeopleOutlined} title={t('results.empty')} text={t('results.emptyHint')} />
    );
  return (
    <>
      <ListBar search={t('resources.users.search')}>
        <SelectField
          name={t('results.mode')}
          value={mode}
          options={MODES.map((one) => [one, t(`teaching.modes.${one}`)])}
          onChange={(chosen) => change({ mode: chosen })}
        />
        <SelectField
          name={t('list.sort')}
          value={order}
          options={ORDERS.map((one) => [one, t(`results.orders.${one}`)])}
          onChange={(chosen) => change({ order: chosen })}
        />
        <ExportMenu
          name={name}
          fetchAs={(format) =>
            api('GET /admin/practice-exams/{id}/results', {
              params: { id: examId },
              query: { ...filter, format },
            })
          }
        />
      </ListBar>
      <PagedRows
        label={t('results.title')}
        query={attempts}
        empty={empty}
        row={(attempt) => <AttemptRow key={attempt.id} attempt={attempt} />}
      />
    </>
  );
}
