import type { Home } from '@hangil/shared/home/contract';
import StarRounded from '@mui/icons-material/StarRounded';
import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, Suspense } from 'react';
import { CardGrid } from '../../../components/groups/catalogue-card';
import { CatalogueSection } from '../../../components/groups/catalogue-section';
import { MemberAvatar, MemberName } from '../../../components/member/member';
import { useAuth } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { part } from '../../../lib/lazy';
import { Vacancy } from '../vacancy';
import { Stars } from './stars';

// It brings forms with it, which a visitor never needs.
const MyReview = part(async () => (await import('./my-review')).MyReview);

export function Reviews({ reviews }: Pick<Home, 'reviews'>): ReactNode {
  const t = useNamespace('home');
  const { formatDate } = useWording();
  const { user } = useAuth();
  return (
    <CatalogueSection title={t('reviews.title')}>
      {reviews.length === 0 ? (
        <Vacancy
          icon={<StarRounded />}
          title={t('reviews.none')}
          text={t('reviews.noneText')}
          next={user ? undefined : { label: t('reviews.go'), to: '/register' }}
        />
      ) : (
        <CardGrid>
          {reviews.map(({ id, author, rating, body, writtenAt }) => (
            <Paper
              component="li"
              key={id}
              sx={{ display: 'flex', flexDirection: 'column', gap: 1.25, p: { xs: 2, sm: 2.5 } }}
            >
              <Stars rating={rating} />
              <Typography component="blockquote" sx={{ flex: 1 }}>
                {body}
              </Typography>
              <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25 }}>
                <MemberAvatar member={author} />
                <div>
                  <MemberName member={author} />
                  <Typography variant="body2" color="textSecondary">
                    {formatDate(writtenAt)}
                  </Typography>
                </div>
              </Box>
            </Paper>
          ))}
        </CardGrid>
      )}
      {user?.role === 'student' && (
        <Box sx={{ minHeight: 44, mt: 1.5 }}>
          <Suspense>
            <MyReview />
          </Suspense>
        </Box>
      )}
    </CatalogueSection>
  );
}
