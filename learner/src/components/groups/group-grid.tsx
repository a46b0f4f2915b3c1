import type { GroupSummary } from '@hangil/shared/content/schemas';
import EditNoteRounded from '@mui/icons-material/EditNoteRounded';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { CardGrid, CatalogueCard } from './catalogue-card';

export function GroupGrid({
  groups,
  heading,
}: {
  groups: GroupSummary[];
  heading: 'h2' | 'h3';
}): ReactNode {
  const { t } = useWording();
  return (
    <CardGrid>
      {groups.map((group) => (
        <CatalogueCard
          key={group.id}
          group={group}
          heading={heading}
          icon={group.kind === 'grammar' ? <EditNoteRounded /> : undefined}
          to={`/${group.kind}-groups/${group.id}`}
          size={t(`groups.count.${group.kind}`, { count: group.itemCount })}
        />
      ))}
    </CardGrid>
  );
}
