import { MAX_QUESTIONS, QUESTION_KINDS } from '@hangil/shared/exams/constants';
import type { Question, Section } from '@hangil/shared/exams/paper';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { AddMenu } from '../../components/ordered/add-button';
import { OrderedList } from '../../components/ordered/ordered-list';
import { type Bound, itemsOf, messageOf, partOf } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { isBlank, newQuestion } from './drafts';
import { isUsed, spotBeside } from './moves';
import { OpenQuestion } from './open-question';
import { QuestionRow } from './question-row';
import { gistOf } from './underlining';
import { listIdOf, type Paper } from './use-paper';

export interface SectionProps {
  paper: Paper;
  section: Bound<Section>;
  index: number;
  firstNumber: number;
}

export function QuestionList({ paper, section, index, firstNumber }: SectionProps): ReactNode {
  const { t, common } = useWording();
  const questions = partOf(section, 'questions');
  const { passages } = section.value;
  const sections = paper.sections.value;
  const full = sections.flatMap((one) => one.questions).length >= MAX_QUESTIONS;
  const used = passages.filter((passage) => isUsed(passage, questions.value));
  const additions = QUESTION_KINDS.map((kind) => ({
    key: kind,
    label: t(`paper.kinds.${kind}`),
    choose: () => {
      const points = questions.value.at(-1)?.points ?? 1;
      paper.insert(index, questions.value.length, newQuestion(kind, points));
    },
  }));

  function row(question: Bound<Question>, at: number): ReactNode {
    const { id, kind, text, script, options, points, category, passageId } = question.value;
    const passage = passages.find((one) => one.id === passageId);
    const spot = { section: index, question: at };
    const problems = paper.problems.get(id);
    const facts = [
      t(`paper.kinds.${kind}`),
      t('paper.points', { count: points }),
      category,
      passage && t('paper.fields.passageId'),
    ];
    return (
      <QuestionRow
        key={id}
        id={id}
        number={firstNumber + at}
        gist={gistOf(text, script, options[0]?.text, passage?.text)}
        facts={facts.filter(Boolean).join(' · ')}
        problems={problems?.messages.join(' ')}
        refused={problems?.refused ?? false}
        blank={isBlank(question.value)}
        first={!spotBeside(sections, spot, -1)}
        last={!spotBeside(sections, spot, 1)}
        act={paper.act}
      >
        {id === paper.openId && (
          <OpenQuestion {...{ paper, section, question, spot, firstNumber }} />
        )}
      </QuestionRow>
    );
  }

  const footer = (
    <>
      {full ? (
        common.validation.tooManyQuestions
      ) : (
        <AddMenu choices={additions}>{t('paper.addQuestion')}</AddMenu>
      )}
      {used.length < passages.length && (
        <Button color="error" onClick={() => partOf(section, 'passages').onChange(used)}>
          {t('paper.removeUnused', { count: passages.length - used.length })}
        </Button>
      )}
    </>
  );
  return (
    <OrderedList
      id={listIdOf(section.value.id)}
      label={t('paper.questionsOf', { number: index + 1 })}
      error={messageOf(questions.error)}
      footer={footer}
    >
      {itemsOf(questions).map(row)}
    </OrderedList>
  );
}
