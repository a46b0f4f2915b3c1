import DriveFileMoveOutlined from '@mui/icons-material/DriveFileMoveOutlined';
import { STEP_KINDS } from '@hangil/shared/courses/constants';
import { type ReactNode, useId } from 'react';
import { focusFieldIn, focusOn } from '../../components/focus';
import { MenuButton } from '../../components/menu-button';
import { AddMenu } from '../../components/ordered/add-button';
import { OrderedList } from '../../components/ordered/ordered-list';
import { draftId } from '../../components/random';
import { type Bound, itemsOf, messageOf } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { type Spot, spotBeside, type Step, type Unit } from './path';
import { STEP_EDITORS } from './step-editors';

export interface PathProps {
  units: Unit[];
  /** This unit's position among them. */
  at: number;
  moveStep: (from: Spot, to: Spot) => void;
}

const pageIdOf = ({ id }: Step): string => `step-${id}`;

export function StepList({
  steps,
  units,
  at: unit,
  moveStep,
}: PathProps & { steps: Bound<Step[]> }): ReactNode {
  const { t } = useWording();
  const listId = useId();
  const additions = STEP_KINDS.map((kind) => ({
    key: kind,
    label: t(`course.kinds.${kind}`),
    choose: () => {
      const step = STEP_EDITORS[kind].empty(draftId());
      steps.onChange([...steps.value, step]);
      focusFieldIn(pageIdOf(step));
    },
  }));

  function item(step: Bound<Step>, position: number): ReactNode {
    const { Editor } = STEP_EDITORS[step.value.kind];
    const id = pageIdOf(step.value);
    const from = { unit, step: position };
    const mover = (way: -1 | 1): (() => void) | undefined => {
      const to = spotBeside(units, from, way);
      return to && (() => moveStep(from, to));
    };
    const remove = (): void => {
      steps.onChange(steps.value.toSpliced(position, 1));
      focusOn(listId);
    };
    const name = t('course.step', { number: `${unit + 1}.${position + 1}` });
    const destinations = units
      .map(({ title, steps: held }, to) => ({
        key: String(to),
        label: title ? `${to + 1}. ${title}` : t('course.unit', { number: to + 1 }),
        choose: () => {
          moveStep(from, { unit: to, step: held.length });
          focusOn(`${id}-up`);
        },
      }))
      .toSpliced(unit, 1);
    const menu = destinations.length > 0 && (
      <MenuButton
        startIcon={<DriveFileMoveOutlined />}
        choices={destinations}
        sx={{ alignSelf: 'flex-start', mt: -1, ml: -1 }}
      >
        {t('course.moveStep')}
      </MenuButton>
    );
    return (
      <Editor
        menu={menu}
        key={id}
        step={step}
        order={{ id, name, up: mover(-1), down: mover(1), remove }}
      />
    );
  }

  return (
    <OrderedList
      id={listId}
      label={t('course.stepsOf', { number: unit + 1 })}
      error={messageOf(steps.error)}
      footer={<AddMenu choices={additions}>{t('course.addStep')}</AddMenu>}
    >
      {itemsOf(steps).map(item)}
    </OrderedList>
  );
}
