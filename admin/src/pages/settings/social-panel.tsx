import { networkName } from '@hangil/shared/settings/site';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { FieldRow } from '../../components/field-row';
import { Panel } from '../../components/panel';
import { TextInput } from '../../generator/inputs/text-input';
import { useWording } from '../../providers/wording';
import { fieldsOf, type SettingValues } from './setting-values';

const NETWORKS = ['facebook', 'zalo', 'youtube', 'tiktok', 'instagram', 'kakaotalk'];

export const NO_SOCIAL_LINKS = Object.fromEntries(NETWORKS.map((network) => [network, '']));

/** The usual networks, and any other that is already stored. */
export function SocialPanel(): ReactNode {
  const { t } = useWording();
  const { getValues } = useFormContext<SettingValues>();
  return (
    <Panel title={t('settings.contacts.social')} hint={t('settings.contacts.socialHint')}>
      <FieldRow least={300}>
        {Object.keys(fieldsOf(getValues('social_links'))).map((network) => (
          <TextInput
            key={network}
            source={`social_links.${network}`}
            label={networkName(network)}
          />
        ))}
      </FieldRow>
    </Panel>
  );
}
