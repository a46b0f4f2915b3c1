import { type Settings, settingsSchema } from '@hangil/shared/settings/schemas';
import { readSite, settingsByKey } from '@hangil/shared/settings/site';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../providers/connection';

export const secretsQuery = queryOptions({
  queryKey: ['settings', 'secrets'],
  queryFn: () => api('GET /system-settings/secrets'),
});

export const methodsQuery = queryOptions({
  queryKey: ['settings', 'methods'],
  queryFn: () => api('GET /payment-methods'),
});

export const mailQuery = queryOptions({
  queryKey: ['settings', 'mail'],
  queryFn: () => api('GET /system-settings/mail'),
});

export const systemQuery = queryOptions({
  queryKey: ['settings', 'system'],
  queryFn: async () => {
    const { data } = await api('GET /system-settings/system-info');
    return Object.fromEntries(data.map(({ key, value }) => [key, value]));
  },
});

export async function readSettings(): Promise<Settings> {
  const texts = settingsByKey(await api('GET /system-settings'));
  const { values } = readSite(texts);
  // A phone number or a version would parse as a number.
  const entries = Object.entries(settingsSchema.parse({})).map(([key, usual]) => [
    key,
    (typeof usual === 'string' ? texts : values)[key],
  ]);
  return settingsSchema.parse(Object.fromEntries(entries));
}
