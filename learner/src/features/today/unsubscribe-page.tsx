import CheckRounded from '@mui/icons-material/CheckRounded';
import LinkOffRounded from '@mui/icons-material/LinkOffRounded';
import NotificationsOffRounded from '@mui/icons-material/NotificationsOffRounded';
import { RequestError } from '@hangil/shared/http/request-error';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Page } from '../../components/page';
import { Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { queryClient } from '../../lib/query-client';
import { dayQuery } from './queries';

/** It waits for a press, because mail scanners open every link. */
export function UnsubscribePage(): ReactNode {
  const { t } = useWording();
  const token = useSearchParams()[0].get('token') ?? '';
  const stop = useMutation({
    mutationFn: () =>
      api('POST /study/unsubscribe', { query: { token } }).then(
        () => 'stopped' as const,
        (error: unknown) => {
          if (error instanceof RequestError && error.status === 400) return 'broken' as const;
          throw error;
        },
      ),
    onSuccess: () => queryClient.invalidateQueries(dayQuery),
  });
  const state = token ? (stop.data ?? 'ask') : 'broken';
  const icons = {
    ask: <NotificationsOffRounded />,
    stopped: <CheckRounded />,
    broken: <LinkOffRounded />,
  };

  return (
    <Page width={540}>
      <div aria-live="polite">
        <Notice
          heading="h1"
          icon={icons[state]}
          tone={state === 'broken' ? 'error' : undefined}
          title={t(`reminders.${state}.title`)}
          text={t(`reminders.${state}.text`)}
        >
          {state === 'ask' ? (
            <Button
              variant="contained"
              size="large"
              loading={stop.isPending}
              onClick={() => stop.mutate()}
            >
              {t('reminders.stop')}
            </Button>
          ) : (
            <Button variant="outlined" size="large" component={Link} to="/">
              {t('reminders.home')}
            </Button>
          )}
        </Notice>
      </div>
    </Page>
  );
}
