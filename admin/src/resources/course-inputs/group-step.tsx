import type { InputOf } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ItemCount } from '../../components/group-labels';
import { GroupPicker } from '../../components/group-picker';
import { useGroup } from '../../components/groups';
import { errorAt, messageOf } from '../../generator/inputs/bound';
import { shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import type { Step } from './path';
import { StepItem, type StepProps } from './step-item';
import { StepWarnings } from './step-warnings';

export function GroupStep({ step, ...item }: StepProps): ReactNode {
  const { value } = step;
  return 'groupId' in value && <Editor {...item} step={step} value={value} />;
}

function Editor({
  value,
  step,
  ...item
}: StepProps & { value: Extract<Step, { groupId: string }> }): ReactNode {
  const { t } = useWording();
  const { kind, groupId } = value;
  const language = useWatch<InputOf<'courses'>, 'language'>({ name: 'language' });
  const { group, ...state } = useGroup(kind, groupId);
  const message = messageOf(errorAt(step.error, 'groupId'));
  const facts = (
    <>
      {group && <ItemCount kind={kind} count={group.itemCount} />}
      <StepWarnings {...state} record={group} language={language} />
    </>
  );
  return (
    <StepItem
      step={step}
      {...item}
      title={group && shownName(group)}
      complete={groupId !== ''}
      facts={facts}
    >
      <GroupPicker
        required
        kind={kind}
        language={language}
        label={t('fields.groupId')}
        value={groupId}
        onChange={(id) => step.onChange({ ...value, groupId: id })}
        error={Boolean(message)}
        helperText={message}
      />
    </StepItem>
  );
}
