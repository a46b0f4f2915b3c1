import { DEFAULT_COLOURS } from '@hangil/shared/settings/palette';
import AlternateEmailOutlined from '@mui/icons-material/AlternateEmailOutlined';
import PaletteOutlined from '@mui/icons-material/PaletteOutlined';
import PublicOutlined from '@mui/icons-material/PublicOutlined';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { EmailInput } from '../../generator/inputs/text-input';
import { zoneName } from '../../providers/zone-name';
import { BrandPreview } from './branding/brand-preview';
import { ColourInput } from './branding/colour-input';
import { FaviconInput } from './branding/favicon-input';
import { LanguageInput, TimeZoneInput } from './choice-inputs';
import type { SectionDefinition } from './section-definition';
import { NO_SOCIAL_LINKS, SocialPanel } from './social-panel';

export const branding: SectionDefinition = {
  icon: PaletteOutlined,
  start: ({ contact_info, app_name, system_config }) => ({
    contact_info: { systemName: contact_info.systemName || app_name },
    system_config: {
      favicon: '',
      primaryColor: DEFAULT_COLOURS.primary,
      secondaryColor: DEFAULT_COLOURS.secondary,
      ...system_config,
    },
  }),
  panels: [
    {
      title: 'settings.brand.identity',
      fields: [
        {
          source: 'contact_info.systemName',
          label: 'settings.brand.name',
          hint: 'settings.brand.nameHint',
        },
        {
          source: 'system_config.favicon',
          label: 'settings.brand.icon',
          hint: 'settings.brand.iconHint',
          input: FaviconInput,
        },
      ],
    },
    {
      title: 'settings.brand.colours',
      hint: 'settings.brand.coloursHint',
      fields: [
        {
          source: 'system_config.primaryColor',
          label: 'settings.brand.primary',
          input: ColourInput,
        },
        {
          source: 'system_config.secondaryColor',
          label: 'settings.brand.secondary',
          input: ColourInput,
        },
      ],
    },
  ],
  aside: BrandPreview,
  summary: ({ contact_info, app_name }) => (
    <UserText>{contact_info.systemName || app_name}</UserText>
  ),
};

export const contacts: SectionDefinition = {
  icon: AlternateEmailOutlined,
  start: ({ contact_info, contact_email, contact_phone, social_links }) => ({
    contact_info: { email: '', phone: '', ...contact_info },
    social_links: { ...NO_SOCIAL_LINKS, ...social_links },
    contact_email,
    contact_phone,
  }),
  panels: [
    {
      title: 'settings.contacts.title',
      hint: 'settings.contacts.hint',
      fields: [
        { source: 'contact_info.email', label: 'fields.email', input: EmailInput },
        { source: 'contact_info.phone', label: 'settings.contacts.phone' },
      ],
    },
    SocialPanel,
    {
      title: 'settings.contacts.fallback',
      hint: 'settings.contacts.fallbackHint',
      fields: [
        { source: 'contact_email', label: 'settings.contacts.fallbackEmail', input: EmailInput },
        { source: 'contact_phone', label: 'settings.contacts.fallbackPhone' },
      ],
    },
  ],
  summary: ({ contact_info: { email, phone }, contact_email, contact_phone }, { t }) =>
    [email || contact_email, phone || contact_phone].filter(Boolean).join(' · ') || (
      <Tag tone="neutral">{t('settings.secret.unset')}</Tag>
    ),
};

export const region: SectionDefinition = {
  icon: PublicOutlined,
  start: ({ default_language, timezone }) => ({ default_language, timezone }),
  panels: [
    {
      title: 'settings.region.title',
      fields: [
        {
          source: 'default_language',
          label: 'settings.region.language',
          hint: 'settings.region.languageHint',
          input: LanguageInput,
        },
        {
          source: 'timezone',
          label: 'settings.region.zone',
          hint: 'settings.region.zoneHint',
          input: TimeZoneInput,
        },
      ],
    },
  ],
  summary: ({ default_language, timezone }, { common }) =>
    `${common.languages[default_language]} · ${zoneName(timezone)}`,
};
