import { type Brand, brandOf, readSite, type Site } from '@hangil/shared/settings/site';
import { STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { api } from './connection';

const UNBRANDED = readSite([]);

function cachedSite(): Site | undefined {
  const cached = localStorage.getItem(STORAGE_KEYS.settings);
  try {
    return cached ? readSite(JSON.parse(cached)) : undefined;
  } catch {
    return undefined;
  }
}

export const siteQuery = queryOptions({
  queryKey: ['site'],
  queryFn: async () => {
    const payload = await api('GET /system-settings');
    localStorage.setItem(STORAGE_KEYS.settings, JSON.stringify(payload));
    return readSite(payload);
  },
  initialData: cachedSite,
  initialDataUpdatedAt: 0,
  staleTime: 60_000,
  // Many components read the branding, and each would start a failed request again.
  retryOnMount: false,
});

export function useSite(): Site {
  return useQuery({ ...siteQuery, refetchOnMount: false }).data ?? UNBRANDED;
}

export const useBrand = (): Brand => brandOf(useSite());
