import type { Activity } from '@hangil/shared/courses/activities';
import { ACTIVITY_KINDS, MOST_ACTIVITIES } from '@hangil/shared/courses/constants';
import { pickText } from '@hangil/shared/language/languages';
import type { ReactNode } from 'react';
import { AddMenu } from '../../components/ordered/add-button';
import { FoldButton, useFold } from '../../components/ordered/fold';
import type { OrderProps } from '../../components/ordered/order-buttons';
import { OrderedItem, OrderedList } from '../../components/ordered/ordered-list';
import { useOrder } from '../../components/ordered/use-order';
import { UserText } from '../../components/user-text';
import { type Bound, itemsOf, messageOf, partOf } from '../../generator/inputs/bound';
import { ByLanguageField } from '../../generator/inputs/by-language-input';
import { useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';
import { ActivityFields } from './activity-fields';

const EMPTY: Record<Activity['kind'], Activity> = {
  chart: { kind: 'chart', entries: [{ text: '' }] },
  builder: { kind: 'builder', initials: [], vowels: [], finals: [], targets: [] },
  listening: { kind: 'listening', sets: [] },
  typing: { kind: 'typing', texts: [] },
};

function ActivityItem({ bound, order }: { bound: Bound<Activity>; order: OrderProps }): ReactNode {
  const { t } = useWording();
  const language = useLanguage();
  const { kind, title = {} } = bound.value;
  const untouched = JSON.stringify(bound.value) === JSON.stringify(EMPTY[kind]);
  const fold = useFold(untouched, Boolean(bound.error));
  const heading = [t(`activity.kinds.${kind}`), pickText(title, language)?.text];
  return (
    <OrderedItem
      {...order}
      shaded
      warning={untouched ? undefined : t('activity.remove')}
      heading={
        <FoldButton {...fold}>
          <UserText>{heading.filter(Boolean).join(': ')}</UserText>
        </FoldButton>
      }
    >
      {fold.open && (
        <>
          <ActivityFields bound={bound} />
          <ByLanguageField
            bound={partOf(bound, 'title')}
            label={t('activity.heading')}
            hint={t('activity.headingHint')}
          />
        </>
      )}
    </OrderedItem>
  );
}

export function ActivityList({ bound }: { bound: Bound<Activity[]> }): ReactNode {
  const { t } = useWording();
  const order = useOrder(bound.value, bound.onChange);
  const additions = ACTIVITY_KINDS.map((kind) => ({
    key: kind,
    label: t(`activity.kinds.${kind}`),
    choose: () => order.add(EMPTY[kind]),
  }));
  return (
    <OrderedList
      id={order.listId}
      label={t('activity.list')}
      error={messageOf(bound.error)}
      footer={
        bound.value.length < MOST_ACTIVITIES && (
          <AddMenu choices={additions}>{t('activity.add')}</AddMenu>
        )
      }
    >
      {itemsOf(bound).map((item, at) => (
        <ActivityItem
          key={order.at(at).id}
          bound={item}
          order={{ ...order.at(at), name: t('activity.name', { number: at + 1 }) }}
        />
      ))}
    </OrderedList>
  );
}
