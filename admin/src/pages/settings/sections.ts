import type { SettingsSection } from '../../generator/places';
import { branding, contacts, region } from './school-sections';
import type { SectionDefinition } from './section-definition';
import { mail, payments } from './service-sections';
import { login, maintenance, system } from './system-sections';

export const SECTIONS: Record<SettingsSection, SectionDefinition> = {
  branding,
  contacts,
  mail,
  payments,
  region,
  login,
  maintenance,
  system,
};
