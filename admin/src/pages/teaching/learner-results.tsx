import { ATTEMPT_MODES } from '@hangil/shared/exams/constants';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { Notice } from '../../components/states';
import { useAddress } from '../../components/use-address';
import { SearchField } from '../../generator/search-field';
import { useWording } from '../../providers/wording';
import { AttemptRow } from './attempt-row';
import { PagedRows } from './paged-rows';
import { useAttempts } from './queries';

const MODES = ['any', ...ATTEMPT_MODES] as const;
const ORDERS = ['latest', 'best', 'worst'] as const;

export function LearnerResults({ examId }: { examId: string }): ReactNode {
  const { t } = useWording();
  const { text, choice, ordinal, change } = useAddress();
  const [q, mode, order] = [text('q'), choice('mode', MODES), choice('order', ORDERS)];
  const attempts = useAttempts({
    examId,
    q: q || undefined,
    mode: mode === 'any' ? undefined : mode,
    order,
    page: ordinal('page'),
  });

  const empty =
    q || mode !== 'any' ? (
      <Notice icon={SearchOffRounded} title={t('list.noMatch')} text={t('list.noMatchHint')}>
        <Button variant="outlined" onClick={() => change({ q: '', mode: '' })}>
          {t('list.clearFilters')}
        </Button>
      </Notice>
    ) : (
      <Notice icon={PeopleOutlined} title={t('results.empty')} text={t('results.emptyHint')} />
    );
  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' },
          gap: 1,
          mb: 2,
        }}
      >
        <Box sx={{ gridColumn: { xs: 'span 2', sm: 'auto' } }}>
          <SearchField
            label={t('resources.users.search')}
            value={q}
            onChange={(typed) => change({ q: typed })}
          />
        </Box>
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
      </Box>
      <PagedRows
        label={t('results.title')}
        query={attempts}
        empty={empty}
        row={(attempt) => <AttemptRow key={attempt.id} attempt={attempt} />}
      />
    </>
  );
}
