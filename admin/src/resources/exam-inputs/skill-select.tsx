import { SECTION_SKILLS, type SectionSkill } from '@hangil/shared/exams/constants';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import type { Bound } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';

export function SkillSelect({ bound }: { bound: Bound<SectionSkill> }): ReactNode {
  const { t } = useWording();
  return (
    <SelectField
      label={t('paper.skill')}
      value={bound.value}
      onChange={bound.onChange}
      options={SECTION_SKILLS.map((skill) => [skill, t(`paper.skills.${skill}`)])}
    />
  );
}
