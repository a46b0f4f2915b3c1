import { type ReactNode, useState } from 'react';
import { AddButton } from '../../components/ordered/add-button';
import { OrderedList } from '../../components/ordered/ordered-list';
import { useOrder } from '../../components/ordered/use-order';
import { PanelHint } from '../../components/panel';
import type { InputProps } from '../../generator/definition';
import { itemsOf, messageOf, useBound } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { type Spot, type Unit, withStepMoved } from './path';
import { UnitItem } from './unit-item';

export function UnitsInput({ source, label, hint }: InputProps): ReactNode {
  const { t } = useWording();
  const units = useBound<Unit[]>(source, []);
  const order = useOrder(units.value, units.onChange);
  const [receiver, setReceiver] = useState<string>();

  function moveStep(from: Spot, to: Spot): void {
    units.onChange(withStepMoved(units.value, from, to));
    // A folded unit opens for the step that arrives, and can then be folded again.
    setReceiver(order.at(to.unit).id);
    requestAnimationFrame(() => setReceiver(undefined));
  }

  return (
    <>
      <PanelHint>{hint}</PanelHint>
      <OrderedList
        id={order.listId}
        label={label}
        error={messageOf(units.error)}
        footer={
          <AddButton onClick={() => order.add({ title: '', steps: [] })}>
            {t('course.addUnit')}
          </AddButton>
        }
      >
        {itemsOf(units).map((unit, at) => {
          const place = order.at(at);
          return (
            <UnitItem
              key={place.id}
              order={place}
              unit={unit}
              at={at}
              units={units.value}
              receiving={place.id === receiver}
              moveStep={moveStep}
            />
          );
        })}
      </OrderedList>
    </>
  );
}
