import { bare, exported, type Maker, resource } from './sample';

/** A known key, since a school's own takes any value and keeps it as text. */
const [key, value] = ['contact_info', { systemName: 'School' }];

export const SETTINGS_SAMPLES: Record<string, Maker> = {
  'GET /system-settings/mail': bare,
  'POST /system-settings/test-mail': () => ({ body: { to: 'office@example.com' } }),
  'GET /admin/settings/export': exported,
  ...resource(
    'settings',
    () => Promise.resolve({ id: key }),
    () => ({ body: { value } }),
  ),
  'POST /admin/settings': async (app) => {
    await app.erase('settings');
    return { body: { key, value } };
  },
};
