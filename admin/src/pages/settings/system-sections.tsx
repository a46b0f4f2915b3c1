import ConstructionOutlined from '@mui/icons-material/ConstructionOutlined';
import DnsOutlined from '@mui/icons-material/DnsOutlined';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { Tag } from '../../components/tag';
import { SwitchInput } from '../../generator/inputs/switch-input';
import { WholeInput } from '../../generator/inputs/whole-input';
import { IdleInput } from './choice-inputs';
import type { SectionDefinition } from './section-definition';
import { ResetPanel } from './system/reset-panel';
import { SystemInfo } from './system/system-info';

export const login: SectionDefinition = {
  icon: LockOutlined,
  start: ({ max_login_attempts, session_timeout, feature_flags }) => ({
    max_login_attempts,
    session_timeout,
    feature_flags: { neutralAuthMessages: false, ...feature_flags },
  }),
  panels: [
    {
      title: 'settings.login.limits',
      fields: [
        {
          source: 'max_login_attempts',
          label: 'settings.login.attempts',
          hint: 'settings.login.attemptsHint',
          input: WholeInput,
        },
        {
          source: 'session_timeout',
          label: 'settings.login.idle',
          hint: 'settings.login.idleHint',
          input: IdleInput,
        },
      ],
    },
    {
      title: 'settings.login.features',
      fields: [
        {
          source: 'feature_flags.neutralAuthMessages',
          label: 'settings.login.neutral',
          hint: 'settings.login.neutralHint',
          input: SwitchInput,
        },
      ],
    },
  ],
  summary: ({ max_login_attempts: count }, { t }) => t('settings.login.summary', { count }),
};

export const maintenance: SectionDefinition = {
  icon: ConstructionOutlined,
  start: ({ maintenance_mode }) => ({ maintenance_mode }),
  panels: [
    {
      title: 'settings.maintenance.title',
      fields: [
        {
          source: 'maintenance_mode',
          label: 'settings.maintenance.close',
          hint: 'settings.maintenance.hint',
          input: SwitchInput,
        },
      ],
    },
  ],
  summary: ({ maintenance_mode: closed }, { t }) => (
    <Tag tone={closed ? 'warning' : 'success'}>
      {t(closed ? 'settings.maintenance.closed' : 'settings.maintenance.open')}
    </Tag>
  ),
};

export const system: SectionDefinition = {
  icon: DnsOutlined,
  start: ({ app_name, app_version }) => ({ app_name, app_version }),
  panels: [
    {
      title: 'settings.system.app',
      fields: [
        { source: 'app_name', label: 'settings.system.name', hint: 'settings.system.nameHint' },
        {
          source: 'app_version',
          label: 'settings.system.version',
          hint: 'settings.system.versionHint',
        },
      ],
    },
    SystemInfo,
    ResetPanel,
  ],
  summary: ({ app_version }, { t }) => `${t('settings.system.version')} ${app_version}`,
};
