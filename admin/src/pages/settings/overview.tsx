import type { SvgIconComponent } from '@mui/icons-material';
import BackupOutlined from '@mui/icons-material/BackupOutlined';
import { Box, Button, Card, CardActionArea, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../components/facts';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { SETTINGS_SECTIONS, settingsPath } from '../../generator/places';
import { useUser } from '../../providers/session';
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

interface SectionCardProps {
  to: string;
  icon: SvgIconComponent;
  title: string;
  about: string;
  children?: ReactNode;
}

function SectionCard({ to, icon: Icon, title, about, children }: SectionCardProps): ReactNode {
  return (
    <Card>
      <CardActionArea component={Link} to={to} sx={link}>
        <Box sx={badge}>
          <Icon />
        </Box>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h2">{title}</Typography>
          <Typography variant="body2" sx={{ mt: 0.25, mb: 1 }}>
            {about}
          </Typography>
          <Facts>{children}</Facts>
        </Box>
      </CardActionArea>
    </Card>
  );
}

export function SettingsOverview(): ReactNode {
  const { role } = useUser();
  const wording = useWording();
  const { t } = wording;
  const query = useQuery({ queryKey: ['settings', 'overview'], queryFn: readSettings });
  return (
    <Page title={t('resources.settings.name')} intro={t('settings.intro')}>
      <Loaded query={query}>
        {(settings) => (
          <Box sx={grid}>
            {SETTINGS_SECTIONS.map((name) => (
              <SectionCard
                key={name}
                to={settingsPath(name)}
                icon={SECTIONS[name].icon}
                title={t(`settings.sections.${name}.title`)}
                about={t(`settings.sections.${name}.about`)}
              >
                {SECTIONS[name].summary?.(settings, wording)}
              </SectionCard>
            ))}
            {role === 'superAdmin' && (
              <SectionCard
                to={settingsPath('backups')}
                icon={BackupOutlined}
                title={t('settings.backups.title')}
                about={t('settings.backups.about')}
              />
            )}
          </Box>
        )}
      </Loaded>
      <Button component={Link} to={settingsPath('all')} sx={{ mt: 2 }}>
        {t('settings.all')}
      </Button>
    </Page>
  );
}
