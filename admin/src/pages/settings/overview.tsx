import { Box, Button, Card, CardActionArea, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../components/facts';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { SETTINGS_SECTIONS, settingsPath } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { readSettings } from './queries';
import { SECTIONS } from './sections';

const grid = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(380px, 100%), 1fr))',
  gap: 2,
};
const link = {
  display: 'flex',
  justifyContent: 'flex-start',
  alignItems: 'flex-start',
  gap: 2,
  height: '100%',
  p: { xs: 2, sm: 2.5 },
};
const badge = {
  display: 'flex',
  p: 1.25,
  borderRadius: '50%',
  color: 'primary.main',
  bgcolor: 'primary.light',
};

export function SettingsOverview(): ReactNode {
  const wording = useWording();
  const { t } = wording;
  const query = useQuery({ queryKey: ['settings', 'overview'], queryFn: readSettings });
  return (
    <Page title={t('resources.settings.name')} intro={t('settings.intro')}>
      <Loaded query={query}>
        {(settings) => (
          <Box sx={grid}>
            {SETTINGS_SECTIONS.map((name) => {
              const { icon: Icon, summary } = SECTIONS[name];
              return (
                <Card key={name}>
                  <CardActionArea component={Link} to={settingsPath(name)} sx={link}>
                    <Box sx={badge}>
                      <Icon />
                    </Box>
                    <Box sx={{ minWidth: 0 }}>
                      <Typography variant="h2">{t(`settings.sections.${name}.title`)}</Typography>
                      <Typography variant="body2" sx={{ mt: 0.25, mb: 1 }}>
                        {t(`settings.sections.${name}.about`)}
                      </Typography>
                      <Facts>{summary?.(settings, wording)}</Facts>
                    </Box>
                  </CardActionArea>
                </Card>
              );
            })}
          </Box>
        )}
      </Loaded>
      <Button component={Link} to={settingsPath('all')} sx={{ mt: 2 }}>
        {t('settings.all')}
      </Button>
    </Page>
  );
}
