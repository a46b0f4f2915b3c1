import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { CardGrid } from '../../../components/groups/catalogue-card';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import {
  BridgePicture,
  ExamPicture,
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
  { name: 'paying', tone: 'secondary', Picture: PayingPicture },
] as const;

/** What the product does, each point with a picture of it. */
export function Pitch(): ReactNode {
  const t = useNamespace('home');
  const id = useId();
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
        {POINTS.map(({ name, tone, Picture }) => (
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
