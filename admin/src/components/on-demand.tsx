import { type ComponentType, lazy, Suspense } from 'react';
import { Loading } from './states';

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Fetched = lazy(async () => ({ default: await load() }));
  return function OnDemand(props) {
    return (
      <Suspense fallback={<Loading />}>
        <Fetched {...props} />
      </Suspense>
    );
  };
}
