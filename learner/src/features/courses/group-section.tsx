import type { ContentKind } from '@hangil/shared/content/constants';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { GroupGrid } from '../../components/groups/group-grid';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { useFilters } from '../../lib/use-filters';
import { Awaited, CatalogueSection, NothingHere } from '../../components/groups/catalogue-section';

const SHOWN = 3;

/** The first groups of a kind that match, and the way to the rest. */
export function GroupSection({ kind }: { kind: ContentKind }): ReactNode {
  const { t: app } = useWording();
  const t = useNamespace('courses');
  const { q, level } = useFilters();
  const groups = useQuery({
    queryKey: ['first-groups', kind, q, level],
    queryFn: () => api(`GET /${kind}-groups`, { query: { q, level, perPage: SHOWN } }),
    placeholderData: keepPreviousData,
    meta: { quiet: true },
  });
  const title = t(`sections.${kind}`);
  if (!groups.data?.total)
    return (
      <CatalogueSection title={title}>
        {groups.data ? (
          <NothingHere>{app(q || level ? 'groups.noMatch' : 'groups.none')}</NothingHere>
        ) : (
          <Awaited failure={app('groups.failed')} query={groups} />
        )}
      </CatalogueSection>
    );
  const search = new URLSearchParams({ ...(q && { q }), ...(level && { level }) });
  return (
    <CatalogueSection title={title} seeAll={`/${kind}-groups?${search.toString()}`}>
      <GroupGrid groups={groups.data.items} heading="h3" />
    </CatalogueSection>
  );
}
