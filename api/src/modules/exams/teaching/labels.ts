import type { PlacedQuestion } from '@hangil/shared/exams/outline';
import type { LearnerLabel, QuestionLabel } from '@hangil/shared/exams/teaching-contract';
import { withoutUnderline } from '@hangil/shared/exams/underline';
import type { Id } from '../../../platform/database/model';
import { findUsers, nameOf } from '../../users/service';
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

/** Loads these people in one query, and returns a look-up. A deleted one has no name. */
export async function peopleOf(ids: readonly Id[]): Promise<(id: Id) => LearnerLabel> {
  const users = new Map((await findUsers(ids)).map((user) => [user._id.toString(), user]));
  return (id) => {
    const user = users.get(id.toString());
    return { id: id.toString(), name: user ? nameOf(user) : '', email: user?.email ?? '' };
  };
}
