import { characterCount } from '@hangil/shared/exams/answers';
import { MAX_BLANKS, MAX_CRITERIA } from '@hangil/shared/exams/constants';
import type { Question } from '@hangil/shared/exams/paper';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { BoundLines } from '../../generator/inputs/bound-lines';
import { BoundList } from '../../generator/inputs/bound-list';
import { BoundNumber } from '../../generator/inputs/bound-number';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import { LongText } from './long-text';

export function ShortFields({ question }: { question: Bound<Question> }): ReactNode {
  const { t } = useWording();
  return (
    <BoundList
      bound={partOf(question, 'blanks')}
      label={t('paper.fields.blanks')}
      nameOf={(number) => t('paper.blank', { number })}
      add={t('paper.addBlank')}
      empty={{ accepted: [] }}
      most={MAX_BLANKS}
    >
      {(blank) => (
        <BoundLines
          minRows={2}
          bound={partOf(blank, 'accepted')}
          label={t('paper.accepted')}
          hint={t('paper.acceptedHint')}
        />
      )}
    </BoundList>
  );
}

export function EssayFields({ question }: { question: Bound<Question> }): ReactNode {
  const { t } = useWording();
  return (
    <>
      <FieldRow>
        {(['minLength', 'maxLength'] as const).map((field) => (
          <BoundNumber
            key={field}
            empty={null}
            bound={partOf(question, field)}
            label={t(`paper.fields.${field}`)}
          />
        ))}
      </FieldRow>
      <LongText
        minRows={4}
        bound={partOf(question, 'modelAnswer')}
        label={t('paper.fields.modelAnswer')}
        hint={t('paper.characters', { count: characterCount(question.value.modelAnswer) })}
      />
      <BoundList
        bound={partOf(question, 'rubric')}
        label={t('paper.fields.rubric')}
        nameOf={(number) => t('paper.criterion', { number })}
        add={t('paper.addCriterion')}
        empty={{ name: '', points: 0 }}
        most={MAX_CRITERIA}
      >
        {(line) => (
          <FieldRow>
            <BoundText required bound={partOf(line, 'name')} label={t('paper.criterionName')} />
            <BoundNumber
              empty={0}
              bound={partOf(line, 'points')}
              label={t('paper.fields.points')}
            />
          </FieldRow>
        )}
      </BoundList>
    </>
  );
}
