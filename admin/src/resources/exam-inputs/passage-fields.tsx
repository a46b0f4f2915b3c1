import type { Section } from '@hangil/shared/exams/paper';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { type Bound, itemsOf, messageOf, partOf } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { newPassage } from './drafts';
import { MaterialFields } from './material-fields';
import { PaperText } from './paper-text';
import { gistOf } from './underlining';

const NEW = 'new';

interface PassageFieldsProps {
  section: Bound<Section>;
  /** The question's position in it. */
  at: number;
  firstNumber: number;
}

/** Chooses a question's passage, and edits it for all the questions that share it. */
export function PassageFields({ section, at, firstNumber }: PassageFieldsProps): ReactNode {
  const { t } = useWording();
  const { passages, questions } = section.value;
  const question = itemsOf(partOf(section, 'questions'))[at];
  if (!question) return null;
  const choice = partOf(question, 'passageId');
  const passage = itemsOf(partOf(section, 'passages')).find(
    ({ value }) => value.id === choice.value,
  );
  const numbersOf = (id: string): string =>
    questions.flatMap(({ passageId }, of) => (passageId === id ? firstNumber + of : [])).join(', ');

  const choose = (id: string): void => {
    if (id !== NEW) return choice.onChange(id || null);
    const added = newPassage();
    section.onChange({
      ...section.value,
      passages: [...passages, added],
      questions: questions.with(at, { ...question.value, passageId: added.id }),
    });
  };

  return (
    <>
      <SelectField
        label={t('paper.fields.passageId')}
        value={choice.value ?? ''}
        onChange={choose}
        error={Boolean(choice.error)}
        helperText={messageOf(choice.error)}
        options={[
          ['', t('paper.noPassage')],
          ...(choice.value && !passage ? [[choice.value, t('course.missing')] as const] : []),
          ...passages.map(({ id, text, script, instruction }) => {
            const numbers = numbersOf(id) || t('paper.unused');
            return [id, `[${numbers}] ${gistOf(text, script, instruction)}`] as const;
          }),
          [NEW, t('paper.newPassage')],
        ]}
      />
      {passage && (
        <Stack
          key={passage.value.id}
          component="fieldset"
          aria-label={t('paper.fields.passageId')}
          useFlexGap
          spacing={2}
          sx={{
            minWidth: 0,
            m: 0,
            p: 0,
            pl: 1.5,
            border: 0,
            borderLeft: 3,
            borderColor: 'primary.main',
          }}
        >
          <Typography variant="body2" color="textSecondary">
            {t('paper.sharedBy', { numbers: numbersOf(passage.value.id) })}
          </Typography>
          <PaperText bound={partOf(passage, 'instruction')} label={t('paper.instruction')} />
          <PaperText bound={partOf(passage, 'text')} label={t('paper.passageText')} minRows={3} />
          <MaterialFields bound={passage} listening={false} />
        </Stack>
      )}
    </>
  );
}
