import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { bootWording } from '../lib/i18n/i18n';

const CHUNK_TIMEOUT_MS = 120_000;

/** A route's screen, fetched when it is first needed. */
export function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject['lazy'] {
  return () =>
    new Promise<{ Component: ComponentType }>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(bootWording().screenTimedOut)),
        CHUNK_TIMEOUT_MS,
      );
      load()
        .then((module) => resolve({ Component: module[name] }), reject)
        .finally(() => clearTimeout(timer));
    });
}
