import type { TestApp } from '../test-app';
import { bare, exported, type Maker, resource } from './sample';

async function ownSetting(app: TestApp) {
  await app.setting('own_note', 'Open on Sundays');
  return { id: 'own_note' };
}

export const SETTINGS_SAMPLES: Record<string, Maker> = {
  'GET /system-settings/mail': bare,
  'POST /system-settings/test-mail': () => ({ body: { to: 'office@example.com' } }),
  'GET /admin/settings/export': exported,
  ...resource('settings', ownSetting, () => ({ body: { value: 'Closed' } })),
  'POST /admin/settings': async (app) => {
    await app.erase('settings');
    return { body: { key: 'own_note', value: 'Closed' } };
  },
};
