import LockRounded from '@mui/icons-material/LockRounded';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { BackLink } from '../../components/back-link';
import { GroupTags } from '../../components/groups/group-tags';
import { ItemList } from '../../components/groups/item-list';
import { ModeLinks } from '../../components/groups/mode-links';
import { ProgressCard } from '../../components/groups/progress-card';
import { Page } from '../../components/page';
import { Notice } from '../../components/states';
import { UnlockButton } from '../../components/unlock-button';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';
import { useOrigin } from '../../lib/use-origin';
import type { Loaded } from './group-loader';

export function GroupPage({ group, deck, progress }: Loaded): ReactNode {
  const { t, common, language } = useWording();
  const { name, description } = groupText(group, language);
  const origin = useOrigin();
  return (
    <Page>
      <BackLink to={origin?.path ?? `/${group.kind}-groups`}>
        {t(origin?.label ?? 'groups.all')}
      </BackLink>
      <Typography variant="h1" sx={{ mb: 1 }}>
        {name}
      </Typography>
      <GroupTags group={group} />
      {description && (
        <Typography color="textSecondary" sx={{ mt: 1.25, maxWidth: 720, whiteSpace: 'pre-line' }}>
          {description}
        </Typography>
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '380px minmax(0, 1fr)' },
          alignItems: 'start',
          gap: { xs: 3, md: 4 },
          mt: { xs: 2, sm: 3 },
        }}
      >
        {/* On a phone, what opens a locked group comes first. */}
        <Box sx={{ display: 'grid', gap: 1.25, order: { xs: group.locked ? 1 : 0, md: 0 } }}>
          <ProgressCard total={group.itemCount} progress={progress} />
          {!group.locked && <ModeLinks deck={deck} />}
        </Box>
        {group.locked ? (
          <Paper sx={{ '& > div': { py: { xs: 3, md: 7 } } }}>
            <Notice
              icon={<LockRounded />}
              tone="warning"
              title={t('groups.lockedTitle')}
              text={t('groups.lockedText', {
                items: t(`groups.count.${group.kind}`, { count: group.itemCount }),
                language: common.languages[group.language],
              })}
            >
              <UnlockButton language={group.language} />
            </Notice>
          </Paper>
        ) : (
          <ItemList deck={deck} progress={progress} />
        )}
      </Box>
    </Page>
  );
}
