import { JOB_NAMES } from '@hangil/shared/jobs/constants';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { InputProps } from '../../generator/definition';
import { ChoiceInput } from '../../generator/inputs/choice-input';
import { useWording } from '../../providers/wording';

/** Says what the chosen job does. */
export function JobInput(props: InputProps): ReactNode {
  const { t } = useWording();
  const value: unknown = useWatch({ name: props.source });
  const job = JOB_NAMES.find((name) => name === value);
  return <ChoiceInput {...props} choices="jobs" hint={job && t(`cron.does.${job}`)} />;
}
