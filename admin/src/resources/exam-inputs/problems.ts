import type { Section } from '@hangil/shared/exams/paper';
import { publishingFaults } from '@hangil/shared/exams/publishing';
import type { CommonMessages } from '@hangil/shared/messages/messages';
import { messageOf } from '../../generator/inputs/bound';

export interface Problems {
  messages: string[];
  /** Saving was refused for one of them. The others only keep a draft from being published. */
  refused: boolean;
}

interface Found {
  path: string[];
  message: string;
}

function errorsIn(error: unknown, path: string[]): Found[] {
  if (typeof error !== 'object' || error === null) return [];
  const message = messageOf(error);
  if (message !== undefined) return [{ path, message }];
  // `ref` is the form library's own, and may be an element.
  return Object.entries(error).flatMap(([key, inner]) =>
    key === 'ref' ? [] : errorsIn(inner, [...path, key]),
  );
}

/** A passage is edited through its first question. */
function ownerOf(sections: Section[], [index, list, at]: string[]): string | undefined {
  const section = sections[Number(index)];
  const passage = list === 'passages' ? section?.passages[Number(at)] : undefined;
  const question =
    list === 'questions'
      ? section?.questions[Number(at)]
      : section?.questions.find(({ passageId }) => passageId === passage?.id);
  return (question ?? section)?.id;
}

/** What is wrong with a paper, by the id of the section or question where it is put right. */
export function problemsOf(
  sections: Section[],
  error: unknown,
  wording: CommonMessages['validation'],
): Map<string, Problems> {
  const problems = new Map<string, Problems>();
  function note({ path, message }: Found, refused: boolean): void {
    const owner = ownerOf(sections, path);
    if (!owner) return;
    const known = problems.get(owner) ?? { messages: [], refused };
    problems.set(owner, { ...known, messages: [...new Set([...known.messages, message])] });
  }
  for (const found of errorsIn(error, [])) note(found, true);
  for (const { path, message } of publishingFaults(sections))
    note({ path: path.slice(1).map(String), message: wording[message] }, false);
  return problems;
}
