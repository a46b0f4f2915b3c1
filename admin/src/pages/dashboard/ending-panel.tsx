import { type Ending, ENDING_DAYS, ENDING_KINDS } from '@hangil/shared/dashboard/contract';
import { Box, Link, Tab, Tabs, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Facts } from '../../components/facts';
import { Loaded } from '../../components/loaded';
import { Pager } from '../../components/pager';
import { Panel } from '../../components/panel';
import { RowList } from '../../components/row-list';
import { Tag } from '../../components/tag';
import { useAddress } from '../../components/use-address';
import { UserText } from '../../components/user-text';
import { pagePath, recordPath } from '../../generator/places';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { users } from '../../resources/users';
import { Chart } from './chart';
import { useDayWording } from './day-wording';

const PER_PAGE = 4;

function EndingRow({ id, learner, endsOn, cancelled }: Ending['items'][number]): ReactNode {
  const { t } = useWording();
  const { formatDays } = useDayWording();
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1.5, py: 1 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Link
          component={RouterLink}
          to={recordPath(users, learner.id)}
          color="textPrimary"
          sx={{ display: 'block', py: 0.25, fontWeight: 700, overflowWrap: 'anywhere' }}
        >
          <UserText>{learner.name}</UserText>
        </Link>
        <Facts>
          <span>{learner.email}</span>
          {cancelled && <Tag tone="neutral">{t('dashboard.ending.cancelled')}</Tag>}
        </Facts>
      </Box>
      <Link
        component={RouterLink}
        to={pagePath('user-subscriptions', id)}
        variant="body2"
        sx={{ py: 1.5, whiteSpace: 'nowrap' }}
      >
        {formatDays({ from: endsOn, to: endsOn })}
      </Link>
    </Box>
  );
}

export function EndingPanel(): ReactNode {
  const { t, formatNumber } = useWording();
  const { choice, ordinal, change } = useAddress();
  const [kind, page] = [choice('ending', ENDING_KINDS), ordinal('page') ?? 1];
  const query = { kind, page, perPage: PER_PAGE };
  const ending = useQuery({
    queryKey: ['dashboard', 'ending', query],
    queryFn: ({ signal }) => api('GET /admin/dashboard/ending', { query, signal }),
    placeholderData: keepPreviousData,
  });
  const title = t('dashboard.ending.title');
  const empty = t('dashboard.ending.empty', { days: ENDING_DAYS });

  function show({ days, items, total }: Ending): ReactNode {
    const countOf = (wanted: typeof kind): number =>
      days.reduce((sum, day) => sum + day[wanted], 0);
    const hasAny = ENDING_KINDS.some((one) => countOf(one) > 0);
    const columns = `repeat(${hasAny ? 2 : 1}, minmax(0, 1fr))`;
    return (
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: columns },
          alignItems: 'start',
          gap: '8px 64px',
        }}
      >
        <Chart
          {...{ title, empty }}
          withLegend
          meaning={t('dashboard.ending.meaning')}
          step="day"
          parts={days.map(({ day }) => ({ from: day, to: day }))}
          format={formatNumber}
          series={ENDING_KINDS.map((one) => ({
            label: t(`dashboard.ending.${one}`),
            hue: one === 'plan' ? 'teal' : 'amber',
            values: days.map((day) => day[one]),
          }))}
        />
        {hasAny && (
          <div>
            <Tabs
              value={kind}
              aria-label={title}
              onChange={(_, chosen: string) => change({ ending: chosen })}
            >
              {ENDING_KINDS.map((one) => (
                <Tab
                  key={one}
                  value={one}
                  label={`${t(`dashboard.ending.${one}`)} (${formatNumber(countOf(one))})`}
                />
              ))}
            </Tabs>
            <RowList label={title}>
              {items.map((item) => (
                <EndingRow key={item.id} {...item} />
              ))}
            </RowList>
            {total === 0 && (
              <Typography color="textSecondary" sx={{ py: 3 }}>
                {t(`dashboard.ending.no.${kind}`)}
              </Typography>
            )}
            {total > items.length && (
              <Pager {...query} total={total} onChange={(to) => change({ page: String(to) })} />
            )}
          </div>
        )}
      </Box>
    );
  }

  return (
    <Panel title={title} hint={t('dashboard.ending.hint', { days: ENDING_DAYS })}>
      <Loaded query={ending}>{show}</Loaded>
    </Panel>
  );
}
