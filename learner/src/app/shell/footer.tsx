import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ContactLinks } from '../../components/contact-links';
import { gutter, PAGE_WIDTH } from '../../components/page';
import { useWording } from '../../lib/i18n/use-wording';
import { useBrand, useSite } from '../../lib/site';

const YEAR = new Date().getFullYear();
const COLUMNS = [
  [
    { label: 'footer.about', path: '/about' },
    { label: 'footer.support', path: '/support' },
    { label: 'footer.contact', path: '/contact' },
  ],
  [
    { label: 'legal.services', path: '/services' },
    { label: 'legal.privacy', path: '/privacy-policy' },
    { label: 'legal.terms', path: '/terms-of-service' },
  ],
] as const;

const column = { display: 'grid', justifyItems: 'start', alignContent: 'start', mx: -1 };

export function Footer(): ReactNode {
  const { t } = useWording();
  const { name } = useBrand();
  const { version } = useSite();
  return (
    <Box
      component="footer"
      sx={{ borderTop: 1.5, borderColor: 'divider', bgcolor: 'background.paper' }}
    >
      <Box
        sx={{
          ...gutter,
          display: 'grid',
          gridTemplateColumns: { xs: 'auto auto', sm: '1fr auto auto' },
          columnGap: { xs: 2, sm: 8 },
          rowGap: 1,
          maxWidth: PAGE_WIDTH,
          mx: 'auto',
          py: 3,
          '& a': { px: 1, fontSize: '0.875rem', fontWeight: 700 },
        }}
      >
        <Box sx={{ ...column, gridColumn: { xs: '1 / -1', sm: 'auto' } }}>
          <Typography color="textSecondary" sx={{ p: 1, fontWeight: 700 }}>
            © {YEAR} {name}
            {version && <small> · v{version}</small>}
          </Typography>
          <ContactLinks />
        </Box>
        {COLUMNS.map((links) => (
          <Box key={links[0].path} sx={column}>
            {links.map(({ label, path }) => (
              <Button key={path} component={Link} to={path}>
                {t(label)}
              </Button>
            ))}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
