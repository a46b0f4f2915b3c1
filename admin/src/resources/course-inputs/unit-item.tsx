import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FoldButton, useFold } from '../../components/ordered/fold';
import type { OrderProps } from '../../components/ordered/order-buttons';
import { OrderedItem } from '../../components/ordered/ordered-list';
import { UserText } from '../../components/user-text';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { TranslationFields } from '../../generator/inputs/translations-input';
import { translated } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import type { Unit } from './path';
import { type PathProps, StepList } from './step-list';

/** A longer course opens as an outline. */
const MOST_UNITS_OPEN = 4;

interface UnitItemProps extends PathProps {
  unit: Bound<Unit>;
  order: Omit<OrderProps, 'name'>;
  /** A step is moving into it. */
  receiving: boolean;
}

export function UnitItem({ unit, order, receiving, ...path }: UnitItemProps): ReactNode {
  const { t } = useWording();
  const { id, steps } = unit.value;
  const title = translated('title', unit.value);
  const fold = useFold(
    !id || path.units.length <= MOST_UNITS_OPEN,
    receiving || Boolean(unit.error),
  );
  const name = t('course.unit', { number: path.at + 1 });
  return (
    <OrderedItem
      {...order}
      shaded
      name={name}
      warning={steps.length > 0 ? t('course.removeUnit') : undefined}
      heading={
        <FoldButton {...fold}>
          <UserText>{fold.open || !title ? name : `${path.at + 1}. ${title}`}</UserText>
          {!fold.open && (
            <Typography
              component="span"
              variant="body2"
              color="textSecondary"
              sx={{ display: 'block' }}
            >
              {t('course.steps', { count: steps.length })}
            </Typography>
          )}
        </FoldButton>
      }
    >
      {fold.open && (
        <>
          <BoundText required bound={partOf(unit, 'title')} label={t('course.unitTitle')} />
          <TranslationFields fields={['title']} bound={partOf(unit, 'translations')} />
          <StepList steps={partOf(unit, 'steps')} {...path} />
        </>
      )}
    </OrderedItem>
  );
}
