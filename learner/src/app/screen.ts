import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { bootWording } from '../lib/i18n/i18n';

const CHUNK_TIMEOUT_MS = 120_000;

export function withinTime<Module>(download: Promise<Module>): Promise<Module> {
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
