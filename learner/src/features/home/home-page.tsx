import ArrowForwardRounded from '@mui/icons-material/ArrowForwardRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import { Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { GroupGrid } from '../../components/groups/group-grid';
import { ModeIcon } from '../../components/groups/mode-icons';
import { Page } from '../../components/page';
import { Failed, Loading, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { MODES } from '../../lib/study/deck';

function SomeGroups(): ReactNode {
  const { t } = useWording();
  const { data, error, refetch } = useQuery({
    queryKey: ['vocabulary-groups', 'home'],
    queryFn: () => api('GET /vocabulary-groups', { query: { perPage: 6 } }),
  });
  if (!data)
    return error ? (
      <Failed title={t('groups.failed')} error={error} retry={refetch} />
    ) : (
      <Loading />
    );
  if (data.total === 0)
    return <Notice icon={<StyleRounded />} title={t('groups.none')} text={t('groups.noneText')} />;
  return <GroupGrid groups={data.items} heading="h3" />;
}

export function HomePage({ children }: { children: ReactNode }): ReactNode {
  const { t } = useWording();
  return (
    <Page>
      {children}
      <Box component="section" sx={{ mt: { xs: 4, sm: 7 } }}>
        <Box
          sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', mb: 1.5 }}
        >
          <Typography variant="h2">{t('nav.vocabulary')}</Typography>
          <Button
            component={Link}
            to="/vocabulary-groups"
            endIcon={<ArrowForwardRounded />}
            sx={{ mr: -1.5 }}
          >
            {t('home.seeAll')}
          </Button>
        </Box>
        <SomeGroups />
      </Box>
      <Box component="section" sx={{ mt: { xs: 5, sm: 7 } }}>
        <Typography variant="h2" sx={{ mb: 2.5 }}>
          {t('home.how')}
        </Typography>
        <Box
          component="ol"
          sx={{
            display: 'grid',
            gridTemplateColumns: 'repeat(auto-fit, minmax(min(300px, 100%), 1fr))',
            gap: 3,
            m: 0,
            p: 0,
          }}
        >
          {MODES.map((mode) => (
            <Box component="li" key={mode} sx={{ display: 'flex', gap: 2 }}>
              <ModeIcon mode={mode} size={52} />
              <div>
                <Typography variant="h3">{t(`modes.${mode}.name`)}</Typography>
                <Typography color="textSecondary">{t(`modes.${mode}.text`)}</Typography>
              </div>
            </Box>
          ))}
        </Box>
      </Box>
    </Page>
  );
}
