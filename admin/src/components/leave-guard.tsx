import { type ReactNode, useEffect } from 'react';
import { useBlocker } from 'react-router';
import { useWording } from '../providers/wording';
import { ConfirmDialog } from './confirm-dialog';

const holdPage = (event: BeforeUnloadEvent): void => event.preventDefault();

/** While it is on the page, leaving for another asks first. */
export function LeaveGuard({ text }: { text: string }): ReactNode {
  const { t } = useWording();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    addEventListener('beforeunload', holdPage);
    return () => removeEventListener('beforeunload', holdPage);
  }, []);
  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      title={t('leave.title')}
      text={text}
      action={t('leave.action')}
      busy={false}
      onConfirm={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    />
  );
}
