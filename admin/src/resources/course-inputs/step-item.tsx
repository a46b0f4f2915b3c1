import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { FoldButton, useFold } from '../../components/ordered/fold';
import type { OrderProps } from '../../components/ordered/order-buttons';
import { OrderedItem } from '../../components/ordered/ordered-list';
import { UserText } from '../../components/user-text';
import type { Bound } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import type { Step } from './path';

export interface StepProps {
  step: Bound<Step>;
  order: OrderProps;
  /** Sends it to another unit. */
  menu: ReactNode;
}

interface StepItemProps extends StepProps {
  title: string | undefined;
  /** It has all that it needs, so it starts folded. */
  complete: boolean;
  facts: ReactNode;
  /** Its fields. */
  children: ReactNode;
}

export function StepItem(props: StepItemProps): ReactNode {
  const { step, order, menu, title, complete, facts, children } = props;
  const { t } = useWording();
  const fold = useFold(!complete, Boolean(step.error));
  const kind = t(`course.kinds.${step.value.kind}`);
  return (
    <OrderedItem
      {...order}
      name={title ? `${order.name}: ${title}` : order.name}
      heading={
        <>
          <FoldButton {...fold}>
            <UserText>{title || kind}</UserText>
          </FoldButton>
          <Box sx={{ pl: 3.5, mt: -0.75, pb: 0.75 }}>
            <Facts>
              {title && <span>{kind}</span>}
              {facts}
            </Facts>
          </Box>
        </>
      }
    >
      {fold.open && children}
      {fold.open && menu}
    </OrderedItem>
  );
}
