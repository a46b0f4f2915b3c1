import type { ResourceName } from '@hangil/shared/resources';
import { useGetOne } from 'react-admin';
import type { Place } from '../components/page';
import { type Named, shownName } from '../providers/translated';
import { useWording } from '../providers/wording';
import { allows } from './contract';
import type { Described, StoredRow } from './definition';

/** Where the console's address differs from the API's name. */
const ADDRESSES: Partial<Record<ResourceName, string>> = {
  packages: 'subscriptions',
  'blog-topics': 'blog-topic',
};

/** The blog's forms have the verb first: `/create/blog` and `/update/blog/{id}`. */
export const hasVerbFirst = (name: ResourceName): boolean => name === 'blog';

/** A class is visited far more often than it is renamed, so its page has the short address. */
export const hasPageFirst = (name: ResourceName): boolean => name === 'classes';

/** An address as it would be under its list's. */
export const withoutVerb = (pathname: string): string =>
  pathname.replace(/^\/(create|update)(?=\/)/, '');

export const addressOf = (name: ResourceName): string => ADDRESSES[name] ?? name;

export function resourcePath(name: ResourceName, filter?: object): string {
  const search = filter && new URLSearchParams({ filter: JSON.stringify(filter) }).toString();
  return `/${addressOf(name)}${search ? `?${search}` : ''}`;
}

export const SETTINGS_SECTIONS = [
  'branding',
  'contacts',
  'mail',
  'payments',
  'region',
  'login',
  'maintenance',
  'system',
] as const;
export type SettingsSection = (typeof SETTINGS_SECTIONS)[number];

/** Not directly under `/settings`, where the last part of an address is a setting's key. */
export const settingsPath = (section: SettingsSection | 'all' | 'backups'): string =>
  `/settings/section/${section}`;

export const editPath = (name: ResourceName, id: string): string =>
  `${hasVerbFirst(name) ? '/update' : ''}${resourcePath(name)}/${id}${hasPageFirst(name) ? '/edit' : ''}`;

/** A record that has no form has its page at the form's address. */
export const pagePath = (name: ResourceName, id: string): string =>
  hasPageFirst(name)
    ? `${resourcePath(name)}/${id}`
    : `${editPath(name, id)}${allows(name, 'update') ? '/show' : ''}`;

export function recordPath<Row extends StoredRow>(resource: Described<Row>, id: string): string {
  return (resource.page && resource.sections.length > 0 ? pagePath : editPath)(resource.name, id);
}

export function createPath<Row extends StoredRow>(
  { name, parent }: Described<Row>,
  parentId?: string,
): string {
  if (hasVerbFirst(name)) return `/create${resourcePath(name)}`;
  return `${resourcePath(name)}/create${parent && parentId ? `?${parent.field}=${parentId}` : ''}`;
}

function parentIdOf<Row extends StoredRow>(
  { parent }: Described<Row>,
  record: Record<string, unknown> | undefined,
): string | undefined {
  const id = parent && record?.[parent.field];
  return typeof id === 'string' && id !== '' ? id : undefined;
}

/** The page that lists a record: its parent's, else the resource's own list. */
function listPath<Row extends StoredRow>(
  resource: Described<Row>,
  record: Record<string, unknown> | undefined,
): string {
  const parentId = parentIdOf(resource, record);
  const tab = resource.parent?.tab ? `?tab=${resource.parent.tab}` : '';
  return resource.parent && parentId
    ? pagePath(resource.parent.resource, parentId) + tab
    : (resource.overview?.listAt ?? resourcePath(resource.name));
}

/** Where a form leads once it is done: the record's own page, else the page that lists it. */
export function exitPath<Row extends StoredRow>(resource: Described<Row>, record: Row): string {
  return resource.page ? pagePath(resource.name, record.id) : listPath(resource, record);
}

export function useListPlace<Row extends StoredRow>(
  resource: Described<Row>,
  record: Record<string, unknown> | undefined,
): Place {
  const { t } = useWording();
  const id = parentIdOf(resource, record);
  const owner = id && resource.parent ? resource.parent.resource : resource.name;
  const { data } = useGetOne<Named & { id: string }>(owner, { id }, { enabled: Boolean(id) });
  return {
    to: listPath(resource, record),
    label: data ? shownName(data) : t(`resources.${owner}.name`),
  };
}

export function useListOf(name: ResourceName): Place {
  const { t } = useWording();
  return { to: resourcePath(name), label: t(`resources.${name}.name`) };
}
