import type { ContentKind } from '@hangil/shared/content/constants';
import type { Skill } from '@hangil/shared/courses/constants';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Awaited, CatalogueSection, NothingHere } from '../../components/groups/catalogue-section';
import { ExamGrid } from '../../components/groups/exam-grid';
import { GroupGrid } from '../../components/groups/group-grid';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { useFilters } from '../../lib/use-filters';

const SHOWN = 3;

interface Props<Item> {
  title: string;
  wording: 'groups' | 'tests';
  /** Where the whole list is. */
  path: string;
  filters: Record<string, string | undefined>;
  load: () => Promise<{ items: Item[] }>;
  children: (items: Item[]) => ReactNode;
}

/** The start of another catalogue, under the same filters, and the way to the rest. */
function FirstMatches<Item>({
  title,
  wording,
  path,
  filters,
  load,
  children,
}: Props<Item>): ReactNode {
  const { t } = useWording();
  const query = useQuery({
    queryKey: ['first-matches', path, filters],
    queryFn: load,
    placeholderData: keepPreviousData,
    meta: { quiet: true },
  });
  const items = query.data?.items;
  const chosen = Object.entries(filters).flatMap(([name, value]) => (value ? [[name, value]] : []));
  if (items?.length)
    return (
      <CatalogueSection title={title} seeAll={`${path}?${new URLSearchParams(chosen).toString()}`}>
        {children(items)}
      </CatalogueSection>
    );
  return (
    <CatalogueSection title={title}>
      {items ? (
        <NothingHere>{t(`${wording}.${chosen.length > 0 ? 'noMatch' : 'none'}`)}</NothingHere>
      ) : (
        <Awaited failure={t(`${wording}.failed`)} query={query} />
      )}
    </CatalogueSection>
  );
}

export function FirstGroups({ kind }: { kind: ContentKind }): ReactNode {
  const t = useNamespace('courses');
  const { q, level } = useFilters();
  return (
    <FirstMatches
      title={t(`sections.${kind}`)}
      wording="groups"
      path={`/${kind}-groups`}
      filters={{ q, level }}
      load={() => api(`GET /${kind}-groups`, { query: { q, level, perPage: SHOWN } })}
    >
      {(groups) => <GroupGrid groups={groups} heading="h3" />}
    </FirstMatches>
  );
}

export function FirstExams({ skill }: { skill: Skill | undefined }): ReactNode {
  const { t } = useWording();
  const { q, level } = useFilters();
  return (
    <FirstMatches
      title={t('nav.tests')}
      wording="tests"
      path="/practice-tests"
      filters={{ q, level, skill }}
      load={() => api('GET /practice-tests', { query: { q, level, skill, perPage: SHOWN } })}
    >
      {(exams) => <ExamGrid exams={exams} heading="h3" />}
    </FirstMatches>
  );
}
