import type { Home } from '@hangil/shared/home/contract';
import RedeemRounded from '@mui/icons-material/RedeemRounded';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CatalogueSection } from '../../components/groups/catalogue-section';
import { PackageCard } from '../../components/package-card';
import { useAuth } from '../../lib/auth';
import { groupText } from '../../lib/group-text';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { PLANS_PATH } from '../../lib/plans-path';
import { Vacancy } from './vacancy';

export function Plans({ plans }: Pick<Home, 'plans'>): ReactNode {
  const t = useNamespace('home');
  const { language } = useWording();
  const { user } = useAuth();
  // The trial comes with registering, so it is nothing that a member could take up.
  const offers = plans.filter(({ type }) => !user || type !== 'trial');
  return (
    <CatalogueSection title={t('plans.title')} lead={offers[0] && t('plans.lead')}>
      {offers.length === 0 && (
        <Vacancy
          icon={<RedeemRounded />}
          title={t('plans.none')}
          text={t('plans.noneText')}
          next={{ label: t('askSchool'), to: '/contact' }}
        />
      )}
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          '& > *': { flex: '1 1 300px' },
          gap: { xs: 1.5, sm: 2 },
        }}
      >
        {offers.map((offer) => (
          <PackageCard key={offer.id} offer={offer}>
            <Box sx={{ display: 'grid', mt: 'auto', pt: 1 }}>
              {offer.type === 'trial' ? (
                <Button variant="contained" component={Link} to="/register">
                  {t('plans.try')}
                </Button>
              ) : (
                <Button
                  variant="outlined"
                  component={Link}
                  to={`${PLANS_PATH}?package=${offer.id}`}
                >
                  {t('plans.choose', { name: groupText(offer, language).name })}
                </Button>
              )}
            </Box>
          </PackageCard>
        ))}
      </Box>
    </CatalogueSection>
  );
}
