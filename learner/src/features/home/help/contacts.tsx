import OpenInNewRounded from '@mui/icons-material/OpenInNewRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ContactLinks } from '../../../components/contact-links';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useBrand, useSite } from '../../../lib/site';
import { socialLinks } from './social-links';

/** Every way to reach the school. The sidewalk is one that it has without setting anything. */
export function Contacts(): ReactNode {
  const t = useNamespace('help');
  const site = useSite();
  const { name } = useBrand();
  const links = socialLinks(site);
  const isReachable = Boolean(site.contact.phone || site.contact.email || links[0]);
  const card = { display: 'grid', justifyItems: 'start', gap: 1, p: { xs: 2, sm: 3 } };
  return (
    <Box sx={{ display: 'grid', gap: 2 }}>
      {isReachable && (
        <Paper sx={card}>
          <Typography variant="h2">{t('contact.direct', { name })}</Typography>
          <Typography color="textSecondary">{t('contact.directText')}</Typography>
          <Box sx={{ display: 'grid', justifyItems: 'start', mx: -1.5 }}>
            <ContactLinks />
            {links.map(({ label, href }) => (
              <Button
                key={label}
                href={href}
                target="_blank"
                rel="noopener noreferrer"
                startIcon={<OpenInNewRounded />}
              >
                {label}
              </Button>
            ))}
          </Box>
        </Paper>
      )}
      <Paper sx={card}>
        <Typography variant="h2">{t('contact.sidewalk')}</Typography>
        <Typography color="textSecondary">
          {!isReachable && `${t('contact.none', { name })} `}
          {t('contact.sidewalkText')}
        </Typography>
        <Button variant="outlined" component={Link} to="/sidewalk" sx={{ mt: 1 }}>
          {t('contact.toSidewalk')}
        </Button>
      </Paper>
    </Box>
  );
}
