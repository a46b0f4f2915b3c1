import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FullPage, Notice, Pending } from '../../components/states';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { isMissing } from '../../lib/query-client';
import { usePaths } from '../../lib/exam/use-paths';

/** Why an exam is not on screen: it is on its way, it is gone, or it failed. */
export function NotLoaded({ query: { error, refetch } }: { query: UseQueryResult }): ReactNode {
  const t = useNamespace('exams');
  const { t: app } = useWording();
  const { exit, exitLabel } = usePaths();
  const back = (
    <Button variant="outlined" component={Link} to={exit}>
      {app(exitLabel)}
    </Button>
  );
  return (
    <FullPage>
      {isMissing(error) ? (
        <Notice
          heading="h1"
          icon={<SearchOffRounded />}
          title={t('cover.missing')}
          text={t('cover.missingText')}
        >
          {back}
        </Notice>
      ) : (
        <Pending heading="h1" title={t('cover.failed')} error={error} retry={refetch}>
          {back}
        </Pending>
      )}
    </FullPage>
  );
}
