import { settingsSchema } from '@hangil/shared/settings/schemas';
import { readSite } from '@hangil/shared/settings/site';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined';
import type { ReactNode } from 'react';
import { Excerpt } from '../components/excerpt';
import { Tag } from '../components/tag';
import { defineResource } from '../generator/define-resource';
import { LongTextInput } from '../generator/inputs/text-input';
import { SETTINGS_SECTIONS, type SettingsSection, settingsPath } from '../generator/places';
import { ForAdmins } from '../pages/for-admins';
import { SettingsOverview } from '../pages/settings/overview';
import { SECTIONS } from '../pages/settings/sections';
import { useWording } from '../providers/wording';

const DEFAULTS = settingsSchema.parse({});

const sectionOf = (key: string): SettingsSection | undefined =>
  SETTINGS_SECTIONS.find((name) => Object.hasOwn(SECTIONS[name].start(DEFAULTS), key));

/** A known setting's fields in a line of text, with no braces and no picture's bytes. */
function inBrief(key: string, value: string): string {
  const parsed = readSite([{ key, value }]).values[key];
  if (typeof parsed !== 'object' || parsed === null) return value;
  return Object.entries(parsed)
    .map(([field, one]) => `${field}: ${String(one).replace(/^(data:image\/).*/, '$1…')}`)
    .join(' · ');
}

function Source({ stored }: { stored: boolean }): ReactNode {
  const { t } = useWording();
  return (
    <Tag tone={stored ? 'info' : 'neutral'}>
      {t(stored ? 'settings.stored' : 'settings.default')}
    </Tag>
  );
}

export const settings = defineResource('settings', {
  icon: SettingsOutlined,
  title: ({ key }) => key,
  overview: { page: () => <ForAdmins page={SettingsOverview} />, listAt: settingsPath('all') },
  formAt: ({ key }) => {
    const section = sectionOf(key);
    return section && settingsPath(section);
  },
  columns: [
    { field: 'key' },
    {
      field: 'value',
      render: ({ key, value, known }) => (
        <Excerpt>{(known ? inBrief(key, value) : value) || '—'}</Excerpt>
      ),
    },
    { field: 'stored', render: ({ stored }) => <Source stored={stored} /> },
  ],
  filters: [
    { field: 'stored', choices: { true: 'settings.stored', false: 'settings.default' } },
    { field: 'known', choices: { true: 'settings.known', false: 'settings.own' } },
  ],
  sort: { field: 'key', order: 'ASC' },
  sections: [
    {
      title: 'settings.own',
      fields: [{ field: 'value', input: LongTextInput, hint: 'settings.ownHint' }],
    },
  ],
  defaults: {},
  mayChange: (_, { known }) => !known,
});
