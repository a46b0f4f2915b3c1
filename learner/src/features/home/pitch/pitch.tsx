import { Box, Paper, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { CardGrid } from '../../../components/groups/catalogue-card';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { takesTransfersQuery } from '../queries';
import {
  BridgePicture,
  ExamPicture,
  OfflinePicture,
  PayingPicture,
  ReviewPicture,
  SpeakingPicture,
} from './pictures';
import { TryIt } from './try-it';

const POINTS = [
  { name: 'review', tone: 'primary', Picture: ReviewPicture },
  { name: 'mistakes', tone: 'secondary', Picture: TryIt },
  { name: 'bridge', tone: 'primary', Picture: BridgePicture },
  { name: 'speaking', tone: 'secondary', Picture: SpeakingPicture },
  { name: 'exams', tone: 'primary', Picture: ExamPicture },
] as const;
const PAYING = { name: 'paying', tone: 'secondary', Picture: PayingPicture } as const;
const OFFLINE = { name: 'offline', tone: 'secondary', Picture: OfflinePicture } as const;

/** What the product does, each point with a picture of it. */
export function Pitch(): ReactNode {
  const t = useNamespace('home');
  const id = useId();
  // Only a school that has set up its bank account can promise a QR.
  const last = useQuery(takesTransfersQuery).data ? PAYING : OFFLINE;
  return (
    <section aria-labelledby={id}>
      <Typography
        id={id}
        variant="h1"
        component="h2"
        sx={{ mb: { xs: 2.5, sm: 4 }, textAlign: { sm: 'center' }, textWrap: 'balance' }}
      >
        {t('pitch.title')}
      </Typography>
      <CardGrid>
        {[...POINTS, last].map(({ name, tone, Picture }) => (
          <Paper component="li" key={name} sx={{ display: 'block', overflow: 'hidden' }}>
            <Box
              sx={{
                display: 'grid',
                placeItems: 'center',
                minHeight: { xs: 150, sm: 184 },
                p: 2,
                bgcolor: `${tone}.soft`,
              }}
            >
              <Picture />
            </Box>
            <Box sx={{ p: { xs: 2, sm: 2.5 } }}>
              <Typography variant="h3" sx={{ mb: 0.5 }}>
                {t(`pitch.${name}.title`)}
              </Typography>
              <Typography color="textSecondary">{t(`pitch.${name}.text`)}</Typography>
            </Box>
          </Paper>
        ))}
      </CardGrid>
    </section>
  );
}
