import { GRACE_SECONDS } from '@hangil/shared/exams/constants';
import TimerOffRounded from '@mui/icons-material/TimerOffRounded';
import { Button, CircularProgress } from '@mui/material';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../components/callout';
import { FullPage, Notice } from '../../components/states';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useUnsaved } from './room/save-state';
import { usePaths } from '../../lib/exam/use-paths';

const RETRY_MS = 2000;

/** Submits, and goes on trying for as long as the server cannot be reached. */
export function TimeUp({
  attemptId,
  submit,
}: {
  attemptId: string;
  submit: () => Promise<void>;
}): ReactNode {
  const t = useNamespace('exams');
  const { exit } = usePaths();
  const { count } = useUnsaved(attemptId);
  const [failures, setFailures] = useState(0);
  const attempt = useEffectEvent(() => void submit().catch(() => setFailures(failures + 1)));
  useEffect(() => {
    const timer = setTimeout(() => attempt(), failures === 0 ? 0 : RETRY_MS);
    return () => clearTimeout(timer);
  }, [failures]);

  return (
    <FullPage>
      <Notice
        heading="h1"
        icon={<TimerOffRounded />}
        tone="warning"
        title={t('timeUp.title')}
        text={t(failures === 0 ? 'timeUp.submitting' : 'timeUp.offline')}
      >
        {failures === 0 ? (
          <CircularProgress aria-label={t('timeUp.submitting')} />
        ) : (
          <>
            {count > 0 && (
              <Callout tone="error">
                {t('timeUp.unsent', { count, seconds: GRACE_SECONDS })}
              </Callout>
            )}
            <Button variant="outlined" component={Link} to={exit}>
              {t('leave.confirm')}
            </Button>
          </>
        )}
      </Notice>
    </FullPage>
  );
}
