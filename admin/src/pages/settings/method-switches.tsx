import { ORDER_METHODS } from '@hangil/shared/billing/constants';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { Loaded } from '../../components/loaded';
import { Panel } from '../../components/panel';
import { Tag } from '../../components/tag';
import { SwitchInput } from '../../generator/inputs/switch-input';
import { useWording } from '../../providers/wording';
import { methodsQuery } from './queries';

export function MethodSwitches(): ReactNode {
  const { t, common } = useWording();
  return (
    <Panel title={t('paymentSettings.methods')} hint={t('paymentSettings.methodsHint')}>
      <Loaded query={useQuery(methodsQuery)}>
        {({ items: offers }) => (
          <FieldRow least={200}>
            {ORDER_METHODS.map((method) => {
              const flow = offers.find((offer) => offer.method === method)?.flow;
              const label = common.paymentMethods[method];
              return (
                <Box
                  key={method}
                  component="fieldset"
                  aria-label={label}
                  sx={{ m: 0, p: 1.5, border: 0, borderRadius: 1, bgcolor: 'background.default' }}
                >
                  <SwitchInput
                    source={`payment_settings.${method}`}
                    label={label}
                    hint={t(`paymentSettings.needs.${method}`)}
                  />
                  <Box sx={{ mt: 1 }}>
                    <Tag tone={flow ? 'success' : 'neutral'}>
                      {t(`paymentSettings.flows.${flow ?? 'off'}`)}
                    </Tag>
                  </Box>
                </Box>
              );
            })}
          </FieldRow>
        )}
      </Loaded>
    </Panel>
  );
}

/** The ways in which a learner can pay now. */
export function MethodsOn(): ReactNode {
  const { t, common } = useWording();
  const live = useQuery(methodsQuery).data?.items.filter(({ flow }) => flow);
  if (live?.length === 0) return <Tag tone="warning">{t('settings.noMethod')}</Tag>;
  return live?.map(({ method }) => common.paymentMethods[method]).join(' · ');
}
