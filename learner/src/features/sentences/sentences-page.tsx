import EditRounded from '@mui/icons-material/EditRounded';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Choices } from '../../components/choices';
import { Page } from '../../components/page';
import { MoreButton } from '../../components/more-button';
import { RowList } from '../../components/row-list';
import { Notice, Pending } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { PROGRESS_KEY } from '../../lib/study/answer-queue';
import { useFilters } from '../../lib/use-filters';
import { usePages } from '../../lib/use-pages';
import { SentenceRow } from './sentence-row';

export function SentencesPage(): ReactNode {
  const { t } = useWording();
  const { address, setFilter } = useFilters();
  const marked = address.get('marked') === 'true' ? 'true' : undefined;
  const { items, list } = usePages([PROGRESS_KEY, 'sentences', marked], (page) =>
    api('GET /study/sentences', { query: { page, marked } }),
  );
  let content = <Pending title={t('study.failed')} error={list.error} retry={list.refetch} />;
  if (items?.length)
    content = (
      <RowList>
        {items.map((sentence) => (
          <SentenceRow key={sentence.id} sentence={sentence} />
        ))}
      </RowList>
    );
  else if (items && marked)
    content = (
      <Notice icon={<EditRounded />} title={t('write.mark.none')} text={t('write.mark.noneText')} />
    );
  else if (items) {
    content = (
      <Notice icon={<EditRounded />} title={t('write.none')} text={t('write.noneText')}>
        <Button variant="contained" component={Link} to="/vocabulary-groups">
          {t('home.browse')}
        </Button>
      </Notice>
    );
  }
  return (
    <Page title={t('write.mine')} lead={t('write.mineLead')} width={760}>
      {(marked !== undefined || items?.length !== 0) && (
        <Box sx={{ mb: 2 }}>
          <Choices
            hideLabel
            label={t('write.mark.filter')}
            value={marked ?? ''}
            choices={[
              { value: '', label: t('write.mark.all') },
              { value: 'true', label: t('write.mark.marked') },
            ]}
            onChange={(value) => setFilter('marked', value)}
          />
        </Box>
      )}
      {content}
      <MoreButton list={list} />
    </Page>
  );
}
