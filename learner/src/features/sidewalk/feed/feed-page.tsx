import { FEEDS } from '@hangil/shared/sidewalk/constants';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Page } from '../../../components/page';
import { SearchField } from '../../../components/search-field';
import { SelectField } from '../../../components/select-field';
import { Tabs } from '../../../components/tabs';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { useFilters } from '../../../lib/use-filters';
import { COLUMN_WIDTH, stack } from '../layout';
import { idIn, useTopics } from '../queries';
import { Composer } from './composer';
import { PostList } from './post-list';

export function FeedPage(): ReactNode {
  const t = useNamespace('sidewalk');
  const { t: app } = useWording();
  const { address, q, setFilter } = useFilters();
  const topics = useTopics();
  const feed = FEEDS.find((one) => one === address.get('feed')) ?? 'all';
  const topicId = idIn(address.get('topic'));
  const about = topics.find(({ id }) => id === topicId)?.description;
  return (
    <Page title={app('nav.sidewalk')} lead={t('feed.lead')} width={COLUMN_WIDTH}>
      <Box sx={{ ...stack, mb: 1 }}>
        <Composer topicId={topicId} />
        <Box component="search" sx={{ display: 'flex', gap: 1, '& > *': { flex: 1, minWidth: 0 } }}>
          <SearchField
            label={t('feed.search')}
            value={q}
            onSearch={(text) => setFilter('q', text)}
          />
          {topics.length > 0 && (
            <SelectField
              label={t('feed.topic')}
              any={t('feed.anyTopic')}
              choices={Object.fromEntries(topics.map(({ id, name }) => [id, name]))}
              value={topicId}
              onChange={(id) => setFilter('topic', id)}
            />
          )}
        </Box>
        {about && <Typography color="textSecondary">{about}</Typography>}
      </Box>
      <Tabs
        label={t('feed.order')}
        tabs={FEEDS.map((value) => ({ value, label: t(`feed.feeds.${value}`) }))}
        value={feed}
        onChange={(chosen) => setFilter('feed', chosen === 'all' ? '' : chosen)}
      >
        <PostList feed={feed} q={q} topicId={topicId} />
      </Tabs>
    </Page>
  );
}
