import type { Question } from './paper';

type Option = Question['options'][number];

const isSame = (one: Option, other: Option | undefined): boolean =>
  one.text === other?.text && one.imageId === other.imageId;

/**
 * The question that was asked, with the key of its later version. Undefined when that key does not
 * fit it: the right option was not on offer, or the blanks are others. Points stay as they were.
 */
export function withKeyOf(asked: Question, later: Question): Question | undefined {
  if (asked.kind !== later.kind) return undefined;
  const { explanation, translations, blanks, modelAnswer } = later;
  const explained = { ...asked, explanation, translations, modelAnswer };
  if (asked.kind === 'essay') return explained;
  if (asked.kind === 'short')
    return blanks.length === asked.blanks.length ? { ...explained, blanks } : undefined;
  // Found by what it says, since the options may have been put in another order.
  const correct = asked.options.findIndex((option) =>
    isSame(option, later.options[later.correct ?? -1]),
  );
  return correct >= 0 ? { ...explained, correct } : undefined;
}

export const keyOf = ({ correct, blanks }: Question): string =>
  JSON.stringify([correct, blanks.map(({ accepted }) => accepted.toSorted())]);
