import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Pending } from '../../../components/states';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { column } from '../section';
import { DetailsForm } from './details-form';
import { Identity } from './identity';
import { LearningLanguage } from './learning-language';
import { OwnData } from './own-data';
import { PublicFace } from './public-face';
import { profileQuery } from './queries';

export function PersonalTab(): ReactNode {
  const t = useNamespace('profile');
  const { data: profile, error, refetch } = useQuery(profileQuery);
  if (!profile) return <Pending title={t('loadFailed')} error={error} retry={refetch} />;
  return (
    <Box sx={column}>
      <Identity profile={profile} />
      <DetailsForm profile={profile} />
      <PublicFace profile={profile} />
      <LearningLanguage profile={profile} />
      <OwnData profile={profile} />
    </Box>
  );
}
