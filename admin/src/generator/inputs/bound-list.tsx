import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { AddButton } from '../../components/ordered/add-button';
import { OrderedItem, OrderedList } from '../../components/ordered/ordered-list';
import { useOrder } from '../../components/ordered/use-order';
import { type Bound, itemsOf, messageOf } from './bound';

interface BoundListProps<Item> {
  bound: Bound<Item[]>;
  label: string;
  nameOf: (number: number) => string;
  /** The label of the button that adds `empty`. */
  add: string;
  empty: Item;
  most: number;
  children: (item: Bound<Item>) => ReactNode;
}

/** A short list whose items are all open. */
export function BoundList<Item>(props: BoundListProps<Item>): ReactNode {
  const { bound, label, nameOf, add, empty, most, children } = props;
  const order = useOrder(bound.value, bound.onChange);
  return (
    <OrderedList
      id={order.listId}
      label={label}
      error={messageOf(bound.error)}
      footer={
        bound.value.length < most && <AddButton onClick={() => order.add(empty)}>{add}</AddButton>
      }
    >
      {itemsOf(bound).map((item, at) => (
        <OrderedItem
          key={order.at(at).id}
          {...order.at(at)}
          name={nameOf(at + 1)}
          heading={<Box sx={{ fontWeight: 700 }}>{nameOf(at + 1)}</Box>}
        >
          {children(item)}
        </OrderedItem>
      ))}
    </OrderedList>
  );
}
