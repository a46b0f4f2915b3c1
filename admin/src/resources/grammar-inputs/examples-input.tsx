import { MAX_EXAMPLES } from '@hangil/shared/grammar/schemas';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { AddButton } from '../../components/ordered/add-button';
import { OrderedItem, OrderedList } from '../../components/ordered/ordered-list';
import { useOrder } from '../../components/ordered/use-order';
import { PanelHint } from '../../components/panel';
import type { InputProps } from '../../generator/definition';
import { itemsOf, messageOf, useBound } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { ExampleFields } from './example-fields';
import { type Example, usePointForm } from './use-point-form';

export function ExamplesInput({ source, label, hint }: InputProps): ReactNode {
  const { t } = useWording();
  const examples = useBound<Example[]>(source, []);
  const order = useOrder(examples.value, examples.onChange);
  const form = usePointForm();
  const footer =
    examples.value.length < MAX_EXAMPLES ? (
      <AddButton onClick={() => order.add({ text: '' })}>{t('examples.add')}</AddButton>
    ) : (
      <Typography variant="body2" color="textSecondary">
        {t('examples.full', { count: MAX_EXAMPLES })}
      </Typography>
    );

  return (
    <>
      <PanelHint>{hint}</PanelHint>
      <OrderedList
        id={order.listId}
        label={label}
        error={messageOf(examples.error)}
        footer={footer}
      >
        {itemsOf(examples).map((example, at) => {
          const place = order.at(at);
          const name = t('examples.name', { number: at + 1 });
          return (
            <OrderedItem
              key={place.id}
              {...place}
              name={name}
              heading={<Typography variant="h3">{name}</Typography>}
            >
              <ExampleFields example={example} form={form} />
            </OrderedItem>
          );
        })}
      </OrderedList>
    </>
  );
}
