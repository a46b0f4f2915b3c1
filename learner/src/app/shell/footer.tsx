import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ContactLinks } from '../../components/contact-links';
import { gutter, PAGE_WIDTH } from '../../components/page';
import { useWording } from '../../lib/i18n/use-wording';
import { useBrand } from '../../lib/site';

const YEAR = new Date().getFullYear();
const LINKS = [
  { name: 'services', path: '/services' },
  { name: 'privacy', path: '/privacy-policy' },
  { name: 'terms', path: '/terms-of-service' },
] as const;

export function Footer(): ReactNode {
  const { t } = useWording();
  const { name } = useBrand();
  return (
    <Box
      component="footer"
      sx={{ borderTop: 1.5, borderColor: 'divider', bgcolor: 'background.paper' }}
    >
      <Box
        sx={{
          ...gutter,
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
          maxWidth: PAGE_WIDTH,
          mx: 'auto',
          py: 3,
        }}
      >
        <Typography variant="body2" color="textSecondary">
          © {YEAR} {name}
        </Typography>
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            mx: -1,
            '& a': { px: 1, fontSize: '0.875rem', fontWeight: 700 },
          }}
        >
          {LINKS.map((link) => (
            <Button key={link.name} component={Link} to={link.path}>
              {t(`legal.${link.name}`)}
            </Button>
          ))}
          <div>
            <ContactLinks />
          </div>
        </Box>
      </Box>
    </Box>
  );
}
