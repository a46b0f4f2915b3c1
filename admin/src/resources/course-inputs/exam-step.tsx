import type { InputOf, RecordOf } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { GroupPicker } from '../../components/group-picker';
import { useLookup } from '../../components/groups';
import { errorAt, messageOf } from '../../generator/inputs/bound';
import { shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import { StepItem, type StepProps } from './step-item';
import { StepWarnings } from './step-warnings';

export function ExamStep({ step, ...item }: StepProps): ReactNode {
  const { t } = useWording();
  const { id } = step.value;
  const examId = step.value.kind === 'exam' ? step.value.examId : '';
  const language = useWatch<InputOf<'courses'>, 'language'>({ name: 'language' });
  const lookup = useLookup<RecordOf<'practice-exams'>>('practice-exams', examId);
  const exam = lookup.record;
  const message = messageOf(errorAt(step.error, 'examId'));
  const facts = (
    <>
      {exam && <span>{t('course.questions', { count: exam.questionCount })}</span>}
      <StepWarnings {...lookup} language={language} />
    </>
  );
  return (
    <StepItem
      step={step}
      {...item}
      title={exam && shownName(exam)}
      complete={examId !== ''}
      facts={facts}
    >
      <GroupPicker
        required
        kind="exam"
        language={language}
        label={t('course.kinds.exam')}
        value={examId}
        onChange={(chosen) => step.onChange({ id, kind: 'exam', examId: chosen })}
        error={Boolean(message)}
        helperText={message}
      />
    </StepItem>
  );
}
