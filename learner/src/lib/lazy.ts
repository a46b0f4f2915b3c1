import { type ComponentType, lazy } from 'react';
import type { RouteObject } from 'react-router';
import { bootWording } from './i18n/i18n';

const CHUNK_TIMEOUT_MS = 120_000;

function withinTime<Module>(download: Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(bootWording().screenTimedOut)),
      CHUNK_TIMEOUT_MS,
    );
    download.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A route's screen, fetched when it is first needed. */
export function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject['lazy'] {
  return async () => ({ Component: (await withinTime(load()))[name] });
}

/** A part of a screen, fetched when it is first drawn. It needs a `Suspense` above it. */
export function part<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await withinTime(load()) }));
}
