import type { SettingKey, Settings } from '@hangil/shared/settings/schemas';
import type { Access } from '@hangil/shared/users/roles';
import type { SvgIconComponent } from '@mui/icons-material';
import type { ComponentType, ReactNode } from 'react';
import type { InputProps } from '../../generator/definition';
import type { MessageKey, Wording } from '../../providers/wording';

type FieldOf<Key extends SettingKey> = Settings[Key] extends object
  ? `${Key}.${keyof Settings[Key] & string}`
  : Key;

interface SettingField {
  source: { [Key in SettingKey]: FieldOf<Key> }[SettingKey];
  label: MessageKey;
  hint?: MessageKey;
  /** In place of a text field. */
  input?: ComponentType<InputProps>;
}

export interface SettingPanel {
  title: MessageKey;
  hint?: MessageKey;
  fields: SettingField[];
}

/** One page of the settings, which is made from this. */
export interface SectionDefinition {
  icon: SvgIconComponent;
  /** The settings that it changes, as its form first shows them. */
  start: (settings: Settings) => Partial<Record<SettingKey, unknown>>;
  panels: (SettingPanel | ComponentType)[];
  /** Stands beside the panels on a wide screen. */
  aside?: ComponentType;
  /** Who may save it, if not every admin. */
  savedBy?: Access;
  /** Its present state, for the page that lists the sections. */
  summary?: (settings: Settings, wording: Wording) => ReactNode;
}
