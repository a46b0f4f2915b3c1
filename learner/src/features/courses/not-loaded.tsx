import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice, Pending } from '../../components/states';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { isMissing } from '../../lib/query-client';

interface Props {
  what: 'course' | 'lesson';
  query: UseQueryResult;
}

/** Why a course or a lesson is not on screen: it is on its way, gone, or it failed. */
export function NotLoaded({ what, query: { error, refetch } }: Props): ReactNode {
  const t = useNamespace('courses');

  if (isMissing(error))
    return (
      <Notice
        heading="h1"
        icon={<SearchOffRounded />}
        title={t(`${what}.missing`)}
        text={t('missingText')}
      />
    );
  return <Pending heading="h1" title={t(`${what}.failed`)} error={error} retry={refetch} />;
}
