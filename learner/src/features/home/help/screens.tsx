import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../../../components/page';
import { useAuth } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { PAYMENTS_PATH } from '../../../lib/plans-path';
import { useBrand } from '../../../lib/site';
import { Invitation } from '../pitch/invitation';
import { Pitch } from '../pitch/pitch';
import { Contacts } from './contacts';

const QUESTIONS = ['sound', 'microphone', 'paid', 'password', 'offline', 'data'] as const;
const PLACES = [
  { question: 'paid', to: PAYMENTS_PATH },
  { question: 'password', to: '/forgot-password' },
  { question: 'data', to: '/privacy-policy' },
] as const;

export function AboutPage(): ReactNode {
  const t = useNamespace('help');
  const { t: app } = useWording();
  const { name } = useBrand();
  const { user } = useAuth();
  return (
    <Page title={t('about.title', { name })}>
      <Box sx={{ maxWidth: 720, mb: { xs: 4, sm: 7 } }}>
        <Typography sx={{ fontSize: { sm: '1.1875rem' }, mb: 2 }}>
          {t('about.text', { name })}
        </Typography>
        <Button variant="outlined" component={Link} to="/contact">
          {app('footer.contact')}
        </Button>
      </Box>
      <Pitch />
      {!user && <Invitation />}
    </Page>
  );
}

export function SupportPage(): ReactNode {
  const t = useNamespace('help');
  const { t: app } = useWording();
  return (
    <Page title={app('footer.support')} lead={t('support.lead')} width={760}>
      <Paper sx={{ mb: 2, px: { xs: 2, sm: 3 } }}>
        {QUESTIONS.map((question) => {
          const place = PLACES.find((one) => one.question === question);
          return (
            <Box key={question} sx={{ py: 2, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
              <Typography variant="h3" component="h2" sx={{ mb: 0.5 }}>
                {t(`support.${question}.question`)}
              </Typography>
              <Typography color="textSecondary">{t(`support.${question}.answer`)}</Typography>
              {place && (
                <Button component={Link} to={place.to} sx={{ ml: -1, px: 1, mb: -1 }}>
                  {t(`support.${place.question}.go`)}
                </Button>
              )}
            </Box>
          );
        })}
      </Paper>
      <Contacts />
    </Page>
  );
}

export function ContactPage(): ReactNode {
  const t = useNamespace('help');
  const { t: app } = useWording();
  return (
    <Page title={app('footer.contact')} width={760}>
      <Contacts />
      <Button component={Link} to="/support" sx={{ mt: 2 }}>
        {t('contact.toSupport')}
      </Button>
    </Page>
  );
}
