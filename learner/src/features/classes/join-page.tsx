import { hasErrorCode } from '@hangil/shared/http/request-error';
import LockRounded from '@mui/icons-material/LockRounded';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { Page } from '../../components/page';
import { Notice, Pending } from '../../components/states';
import { useAuth } from '../../lib/auth';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { isMissing } from '../../lib/query-client';
import { ForStaff } from './for-staff';
import { JoinCard } from './join-card';
import { codeQuery } from './queries';

function Invitation({ code }: { code: string }): ReactNode {
  const t = useNamespace('classes');
  const { data, error, refetch } = useQuery(codeQuery(code));
  const closed = hasErrorCode(error, 'class_closed');
  if (closed || isMissing(error)) {
    const why = closed ? 'closed' : 'unknown';
    return (
      <Notice
        heading="h1"
        icon={closed ? <LockRounded /> : <SearchOffRounded />}
        title={t(`join.${why}`)}
        text={t(`join.${why}Text`)}
      >
        <Button variant="contained" component={Link} to="/classes">
          {t('join.otherCode')}
        </Button>
      </Notice>
    );
  }
  if (data)
    return (
      <Page title={t('code.title')} width={580}>
        <JoinCard code={code} schoolClass={data} />
      </Page>
    );
  return <Pending heading="h1" title={t('join.failed')} error={error} retry={refetch} />;
}

export function JoinPage(): ReactNode {
  const { code = '' } = useParams();
  return useAuth().user?.role === 'student' ? <Invitation key={code} code={code} /> : <ForStaff />;
}
