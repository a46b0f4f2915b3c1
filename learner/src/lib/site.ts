import { type Brand, brandOf, readSite, type Site } from '@hangil/shared/settings/site';
import { STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from './api';
import { SITE_KEY } from './query-client';
import { readJson, writeJson } from './storage';

const UNBRANDED = readSite([]);

export const siteQuery = queryOptions({
  queryKey: SITE_KEY,
  queryFn: async (): Promise<unknown> => {
    const payload = await api('GET /system-settings');
    writeJson(STORAGE_KEYS.settings, payload);
    return payload;
  },
  select: readSite,
  // A returning visitor starts from the cached copy, while the fresh one is on its way.
  initialData: () => readJson(STORAGE_KEYS.settings) ?? undefined,
  initialDataUpdatedAt: 0,
  staleTime: 60_000,
  refetchOnWindowFocus: true,
  meta: { quiet: true },
});

export function useSite(): Site {
  return useQuery({ ...siteQuery, enabled: false }).data ?? UNBRANDED;
}

export const useBrand = (): Brand => brandOf(useSite());
