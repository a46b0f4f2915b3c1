import { expect, test } from 'vitest';
import { changedSettings, REMOVED } from './setting-values';

const shown = { app_name: 'Old', maintenance_mode: true, contact_info: { phone: '1', email: '' } };

test('nothing is sent for what was left alone, or typed and emptied again', () => {
  const values = { ...shown, contact_info: { phone: '1', email: null } };
  expect(changedSettings(shown, values, {})).toEqual([]);
});

test('an emptied text and a switch turned off are sent as such', () => {
  expect(changedSettings(shown, { ...shown, app_name: null, maintenance_mode: false }, {})).toEqual(
    [
      ['app_name', ''],
      ['maintenance_mode', false],
    ],
  );
});

test("an emptied field goes, while a colleague's change and fields of other pages stay", () => {
  const latest = { contact_info: { systemName: 'School', phone: '1', email: 'new@example.com' } };
  expect(
    changedSettings(shown, { ...shown, contact_info: { phone: null, email: '' } }, latest),
  ).toEqual([['contact_info', { systemName: 'School', email: 'new@example.com' }]]);
});

test('a secret is sent only when it is typed or removed', () => {
  const secrets = { keys: { kept: '', typed: ' new ', removed: REMOVED } };
  expect(changedSettings({ keys: {} }, { keys: {}, secrets }, {})).toEqual([
    ['keys', { typed: 'new', removed: '' }],
  ]);
});
