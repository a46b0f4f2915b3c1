import { Box, ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import { TAB_BAR_HEIGHT } from '../../lib/theme/sizes';
import { SECTIONS } from './sections';

const tab = {
  flex: 'auto',
  minWidth: 48,
  flexDirection: 'column',
  gap: 0.25,
  fontSize: '0.6875rem',
  fontWeight: 800,
  whiteSpace: 'nowrap',
  color: 'text.secondary',
  '& svg': { width: 44, height: 28, py: 0.25, borderRadius: 2 },
  '&.active': { color: 'primary.ink', '& svg': { bgcolor: 'primary.soft' } },
  '&.Mui-focusVisible': { outlineOffset: -3 },
};

export function TabBar(): ReactNode {
  const { t } = useWording();
  return (
    <Box
      component="nav"
      aria-label={t('nav.tabs')}
      sx={{
        display: { xs: 'flex', md: 'none' },
        position: 'fixed',
        inset: 'auto 0 0',
        zIndex: 'appBar',
        height: TAB_BAR_HEIGHT,
        px: 0.5,
        bgcolor: 'background.paper',
        borderTop: 1.5,
        borderColor: 'divider',
        // With the keyboard up, a form needs the room.
        '@media (max-height: 420px)': { display: 'none' },
      }}
    >
      {SECTIONS.map(({ name, path, Icon }) => (
        <ButtonBase key={name} component={NavLink} to={path} sx={tab}>
          <Icon />
          {t(name === 'tests' ? 'nav.testsShort' : `nav.${name}`)}
        </ButtonBase>
      ))}
    </Box>
  );
}
