import { LEVELS } from '@hangil/shared/content/constants';
import { languageOfTag } from '@hangil/shared/language/languages';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import { Box, Button } from '@mui/material';

import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { GroupGrid } from '../../components/groups/group-grid';
import { MoreButton } from '../../components/more-button';
import { Page } from '../../components/page';
import { SearchField } from '../../components/search-field';
import { SelectField } from '../../components/select-field';
import { Failed, Loading, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { useKind } from '../../lib/use-kind';
import { usePages } from '../../lib/use-pages';

function GroupList(): ReactNode {
  const { t, common } = useWording();
  const kind = useKind();
  const [address, setAddress] = useSearchParams();
  const filters = {
    q: address.get('q')?.slice(0, 100) ?? '',
    level: LEVELS.find((level) => level === address.get('level')),
    language: languageOfTag(address.get('language')),
  };
  function setFilter(name: keyof typeof filters, value: string): void {
    // From the address itself, since a search arrives after a pause in which another filter may have changed.
    const others = [...new URLSearchParams(location.search)].filter(([other]) => other !== name);
    setAddress(value ? [...others, [name, value]] : others, { replace: true });
  }

  const { items: groups, list } = usePages(['groups', kind, filters], (page) =>
    api(`GET /${kind}-groups`, { query: { ...filters, page } }),
  );

  let content = <Loading />;
  if (groups?.length) content = <GroupGrid groups={groups} heading="h2" />;
  else if (groups && Object.values(filters).some(Boolean)) {
    content = (
      <Notice
        icon={<SearchOffRounded />}
        title={t('groups.noMatch')}
        text={t('groups.noMatchText')}
      >
        <Button variant="outlined" onClick={() => setAddress({}, { replace: true })}>
          {t('groups.clearFilters')}
        </Button>
      </Notice>
    );
  } else if (groups)
    content = (
      <Notice icon={<StyleRounded />} title={t('groups.none')} text={t('groups.noneText')} />
    );
  else if (list.error)
    content = <Failed title={t('groups.failed')} error={list.error} retry={list.refetch} />;

  return (
    <Page title={t(`nav.${kind}`)} lead={t(`groups.leads.${kind}`)}>
      <Box
        component="search"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' },
          gap: 1,
          mb: { xs: 2, sm: 3 },
        }}
      >
        <Box sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}>
          <SearchField
            label={t('groups.search')}
            value={filters.q}
            onSearch={(text) => setFilter('q', text)}
          />
        </Box>
        <SelectField
          label={t('groups.level')}
          any={t('groups.anyLevel')}
          choices={common.levels}
          value={filters.level}
          onChange={(value) => setFilter('level', value)}
        />
        <SelectField
          label={t('groups.language')}
          any={t('groups.anyLanguage')}
          choices={common.languages}
          value={filters.language}
          onChange={(value) => setFilter('language', value)}
        />
      </Box>
      {content}
      <MoreButton list={list} />
    </Page>
  );
}

/** Keyed, so that one kind's list never stands in while the other's loads. */
export const GroupsPage = (): ReactNode => <GroupList key={useKind()} />;
