import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useWording } from '../providers/wording';
import { Failed, Loading } from './states';

/** A browser never asks again for a script that failed, short of a reload. */
function NotFetched({ error }: { error: Error }): ReactNode {
  const { t } = useWording();
  return <Failed title={t('problem.crashed')} error={error} retry={() => location.reload()} />;
}

/** A component whose code is fetched when it is first shown. If that fails, the form around it stays. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Fetched = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch((error: Error) => () => <NotFetched error={error} />),
  }));
  return function OnDemand(props) {
    return (
      <Suspense fallback={<Loading />}>
        <Fetched {...props} />
      </Suspense>
    );
  };
}
