import type { PlacedQuestion } from '@hangil/shared/exams/outline';
import type { LearnerLabel, QuestionLabel } from '@hangil/shared/exams/teaching-contract';
import { withoutUnderline } from '@hangil/shared/exams/underline';
import type { Id } from '../../../platform/database/model';
import { peopleOf as usersOf } from '../../users/service';
import type { Sat } from '../versions';

const LONGEST_LABEL = 160;

export function labelOf({ sections }: Sat, question: PlacedQuestion): QuestionLabel {
  const section = sections.find(({ id }) => id === question.sectionId);
  const passage = section?.passages.find(({ id }) => id === question.passageId);
  const text = question.text || question.script || passage?.instruction || passage?.text || '';
  return {
    id: question.id,
    number: question.number,
    section: section?.name ?? '',
    text: Array.from(withoutUnderline(text)).slice(0, LONGEST_LABEL).join(''),
  };
}

/** A look-up in which someone who was deleted has no name. */
export async function peopleOf(ids: readonly Id[]): Promise<(id: Id) => LearnerLabel> {
  const personOf = await usersOf(ids);
  return (id) => personOf(id) ?? { id: id.toString(), name: '', email: '' };
}
