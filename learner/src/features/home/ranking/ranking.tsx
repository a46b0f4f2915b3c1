import type { Home } from '@hangil/shared/home/contract';
import EmojiEventsRounded from '@mui/icons-material/EmojiEventsRounded';
import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { CatalogueSection } from '../../../components/groups/catalogue-section';
import { IconTile } from '../../../components/icon-tile';
import { MemberAvatar, MemberName } from '../../../components/member/member';
import { Tag } from '../../../components/tag';
import { useAuth } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { part } from '../../../lib/lazy';
import { Vacancy } from '../vacancy';

// It brings forms with it, which a visitor never needs.
const Participation = part(async () => (await import('./participation')).Participation);

const PODIUM = 3;

function Place({ member, points, place }: Home['learners'][number] & { place: number }): ReactNode {
  const t = useNamespace('home');
  const isMine = useAuth().user?.id === member.id;
  return (
    <Box
      component="li"
      sx={{ display: 'flex', alignItems: 'center', gap: 1.25, py: 1, breakInside: 'avoid' }}
    >
      {place <= PODIUM ? (
        <IconTile tone="warning" size={32}>
          {place === 1 ? <EmojiEventsRounded /> : place}
        </IconTile>
      ) : (
        <Box
          aria-hidden
          sx={{ flex: '0 0 32px', textAlign: 'center', fontWeight: 800, color: 'text.secondary' }}
        >
          {place}
        </Box>
      )}
      <MemberAvatar member={member} />
      <Box sx={{ flex: 1 }}>
        <MemberName member={member} />
        {isMine && <Tag tone="primary">{t('ranking.you')}</Tag>}
      </Box>
      <Typography variant="body2" sx={{ flex: 'none', fontWeight: 800, color: 'primary.ink' }}>
        {t('ranking.points', { count: points })}
      </Typography>
    </Box>
  );
}

export function Ranking({ learners }: Pick<Home, 'learners'>): ReactNode {
  const t = useNamespace('home');
  const { user } = useAuth();
  return (
    <CatalogueSection title={t('ranking.title')} lead={t('ranking.lead')}>
      {learners.length > 0 ? (
        <Paper
          component="ol"
          sx={{
            m: 0,
            px: { xs: 1.5, sm: 3 },
            py: { xs: 1, sm: 2 },
            columns: learners.length > PODIUM ? '360px 2' : 'auto',
            columnGap: 8,
          }}
        >
          {learners.map((learner, at) => (
            <Place key={learner.member.id} {...learner} place={at + 1} />
          ))}
        </Paper>
      ) : (
        <Vacancy
          icon={<EmojiEventsRounded />}
          title={t('ranking.none')}
          text={t('ranking.noneText')}
          next={{ label: t('ranking.go'), to: user ? '/vocabulary-groups' : '/register' }}
        />
      )}
      {user?.role === 'student' && (
        <Box sx={{ minHeight: 44, mt: 1.5 }}>
          <Suspense>
            <Participation />
          </Suspense>
        </Box>
      )}
    </CatalogueSection>
  );
}
