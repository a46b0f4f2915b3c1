import { languageOfTag } from '@hangil/shared/language/languages';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import { Button } from '@mui/material';

import type { ReactNode } from 'react';
import { FilterBar } from '../../components/filter-bar';
import { GroupGrid } from '../../components/groups/group-grid';
import { MoreButton } from '../../components/more-button';
import { Page } from '../../components/page';
import { SelectField } from '../../components/select-field';
import { Notice, Pending } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { useFilters } from '../../lib/use-filters';
import { useKind } from '../../lib/use-kind';
import { usePages } from '../../lib/use-pages';

function GroupList(): ReactNode {
  const { t, common } = useWording();
  const kind = useKind();
  const { address, q, level, setFilter, clearFilters } = useFilters();
  const filters = { q, level, language: languageOfTag(address.get('language')) };

  const { items: groups, list } = usePages(['groups', kind, filters], (page) =>
    api(`GET /${kind}-groups`, { query: { ...filters, page } }),
  );

  let content = <Pending title={t('groups.failed')} error={list.error} retry={list.refetch} />;
  if (groups?.length) content = <GroupGrid groups={groups} heading="h2" />;
  else if (groups && Object.values(filters).some(Boolean)) {
    content = (
      <Notice
        icon={<SearchOffRounded />}
        title={t('groups.noMatch')}
        text={t('groups.noMatchText')}
      >
        <Button variant="outlined" onClick={clearFilters}>
          {t('groups.clearFilters')}
        </Button>
      </Notice>
    );
  } else if (groups)
    content = (
      <Notice icon={<StyleRounded />} title={t('groups.none')} text={t('groups.noneText')} />
    );

  return (
    <Page title={t(`nav.${kind}`)} lead={t(`groups.leads.${kind}`)}>
      <FilterBar label={t('groups.search')}>
        <SelectField
          label={t('groups.language')}
          any={t('groups.anyLanguage')}
          choices={common.languages}
          value={filters.language}
          onChange={(value) => setFilter('language', value)}
        />
      </FilterBar>
      {content}
      <MoreButton list={list} />
    </Page>
  );
}

/** Keyed, so that one kind's list never stands in while the other's loads. */
export const GroupsPage = (): ReactNode => <GroupList key={useKind()} />;
