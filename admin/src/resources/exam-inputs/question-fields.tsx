import { QUESTION_KINDS } from '@hangil/shared/exams/constants';
import type { Question } from '@hangil/shared/exams/paper';
import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { SelectField } from '../../components/select-field';
import { type Bound, messageOf, partOf } from '../../generator/inputs/bound';
import { BoundNumber } from '../../generator/inputs/bound-number';
import { TranslationFields } from '../../generator/inputs/translations-input';
import { useWording } from '../../providers/wording';
import { ChoiceFields } from './choice-fields';
import { withKind } from './drafts';
import { LongText } from './long-text';
import { MaterialFields } from './material-fields';
import { PaperText } from './paper-text';
import { EssayFields, ShortFields } from './written-fields';

const ANSWER_FIELDS = { choice: ChoiceFields, short: ShortFields, essay: EssayFields };

interface QuestionFieldsProps {
  question: Bound<Question>;
  /** It has no sound but its own. */
  needsSound: boolean;
  /** The question types that the paper already uses. */
  categories: string[];
  /** Its passage's fields. */
  children: ReactNode;
}

export function QuestionFields(props: QuestionFieldsProps): ReactNode {
  const { question, needsSound, categories, children } = props;
  const { t } = useWording();
  const AnswerFields = ANSWER_FIELDS[question.value.kind];
  const category = partOf(question, 'category');
  const translations = partOf(question, 'translations');
  return (
    <>
      <PaperText bound={partOf(question, 'text')} label={t('paper.fields.text')} minRows={2} />
      <MaterialFields bound={question} listening={needsSound} />
      {children}
      <FieldRow>
        <SelectField
          label={t('paper.kind')}
          value={question.value.kind}
          options={QUESTION_KINDS.map((kind) => [kind, t(`paper.kinds.${kind}`)])}
          onChange={(kind) => question.onChange(withKind(question.value, kind))}
        />
        <BoundNumber
          empty={0}
          bound={partOf(question, 'points')}
          label={t('paper.fields.points')}
        />
      </FieldRow>
      <AnswerFields question={question} />
      <Autocomplete
        freeSolo
        openOnFocus
        disableClearable
        options={categories}
        value={category.value}
        inputValue={category.value}
        onInputChange={(_, text) => text === category.value || category.onChange(text)}
        renderInput={(input) => (
          <TextField
            {...input}
            label={t('paper.fields.category')}
            error={Boolean(category.error)}
            helperText={messageOf(category.error) ?? t('paper.categoryHint')}
          />
        )}
      />
      <LongText
        minRows={2}
        bound={partOf(question, 'explanation')}
        label={t('fields.explanation')}
        hint={t('paper.explanationHint')}
      />
      <TranslationFields
        fields={['explanation']}
        bound={{
          ...translations,
          onChange: (next) => translations.onChange({ explanation: next?.explanation ?? {} }),
        }}
      />
    </>
  );
}
