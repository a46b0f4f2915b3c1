import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Details } from '../../../components/details';
import { Loaded } from '../../../components/loaded';
import { Panel } from '../../../components/panel';
import { useWording } from '../../../providers/wording';
import { MailState } from '../mail/mail-state';
import { secretsQuery, systemQuery } from '../queries';

export function SystemInfo(): ReactNode {
  const { t } = useWording();
  const address = useQuery(secretsQuery).data?.publicUrl;
  return (
    <Panel title={t('settings.system.info')} hint={t('settings.system.infoHint')}>
      <Loaded query={useQuery(systemQuery)}>
        {(facts) => (
          <Details
            rows={[
              ['settings.system.address', address ?? t('settings.secret.unset')],
              ['settings.sections.mail.title', <MailState key="mail" />],
              ['settings.system.node', facts.node_version],
              ['settings.system.mongo', facts.database_version],
              [
                'settings.system.database',
                t(`settings.system.${facts.database === 'embedded' ? 'embedded' : 'external'}`),
              ],
              ['settings.system.format', facts.data_format],
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}
