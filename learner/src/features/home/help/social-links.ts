import { networkName, type Site } from '@hangil/shared/settings/site';

/** Settings may come from this browser's own copy, so each address is checked again. */
export function socialLinks({ values }: Pick<Site, 'values'>): { label: string; href: string }[] {
  const links = values.social_links;
  if (typeof links !== 'object' || links === null) return [];
  return Object.entries(links).flatMap(([key, href]: [string, unknown]) =>
    typeof href === 'string' && /^https:\/\//i.test(href) ? { label: networkName(key), href } : [],
  );
}
