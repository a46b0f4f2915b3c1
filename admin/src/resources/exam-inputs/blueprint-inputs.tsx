import { MAX_LEVELS, MAX_SECTIONS } from '@hangil/shared/exams/constants';
import type { BlueprintInput, LevelCut } from '@hangil/shared/exams/schemas';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { PanelHint } from '../../components/panel';
import type { InputProps } from '../../generator/definition';
import { partOf, useBound } from '../../generator/inputs/bound';
import { BoundList } from '../../generator/inputs/bound-list';
import { BoundNumber } from '../../generator/inputs/bound-number';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import { SkillSelect } from './skill-select';

type Planned = BlueprintInput['sections'][number];

export const EMPTY_PLAN: Planned = {
  name: '',
  skill: 'read',
  questions: 0,
  minutes: 0,
  points: 0,
  firstNumber: null,
};

export function PlanInput({ source, label }: InputProps): ReactNode {
  const { t } = useWording();
  return (
    <BoundList
      bound={useBound<Planned[]>(source, [])}
      label={label}
      nameOf={(number) => t('paper.section', { number })}
      add={t('paper.addSection')}
      empty={EMPTY_PLAN}
      most={MAX_SECTIONS}
    >
      {(section) => (
        <>
          <FieldRow>
            <BoundText required bound={partOf(section, 'name')} label={t('paper.sectionName')} />
            <SkillSelect bound={partOf(section, 'skill')} />
          </FieldRow>
          <FieldRow>
            {(['questions', 'minutes', 'points'] as const).map((field) => (
              <BoundNumber
                key={field}
                required
                empty={0}
                bound={partOf(section, field)}
                label={t(`paper.fields.${field}`)}
              />
            ))}
            <BoundNumber
              empty={null}
              bound={partOf(section, 'firstNumber')}
              label={t('paper.fields.firstNumber')}
            />
          </FieldRow>
        </>
      )}
    </BoundList>
  );
}

export function LevelsInput({ source, label, hint }: InputProps): ReactNode {
  const { t } = useWording();
  return (
    <>
      <PanelHint>{hint}</PanelHint>
      <BoundList
        bound={useBound<LevelCut[]>(source, [])}
        label={label}
        nameOf={(number) => t('paper.cut', { number })}
        add={t('paper.addCut')}
        empty={{ name: '', from: 0 }}
        most={MAX_LEVELS}
      >
        {(cut) => (
          <FieldRow>
            <BoundText required bound={partOf(cut, 'name')} label={t('paper.cutName')} />
            <BoundNumber empty={0} bound={partOf(cut, 'from')} label={t('paper.cutFrom')} />
          </FieldRow>
        )}
      </BoundList>
    </>
  );
}

export function TargetInput({ source, ...field }: InputProps): ReactNode {
  return <BoundNumber {...field} empty={null} bound={useBound<number | null>(source, null)} />;
}
