import { MAX_OPTIONS } from '@hangil/shared/exams/constants';
import { isUsual, type Label, labelsIn } from './labels';

/** The labels that follow a first one. Those inside a sentence count only where they fit. */
function listFrom(first: Label, labels: Label[], text: string): Label[] {
  const isKin = (label: Label): boolean =>
    label.family === first.family ||
    // Word turns a lone "c." into "C.", and teachers the other way round.
    (label.after !== 'space' &&
      label.index > 0 &&
      label.family.toUpperCase() === first.family.toUpperCase());
  const later = labels.filter((label) => label.start > first.start && isKin(label));
  const list = [first];
  for (const [at, label] of later.entries()) {
    const last = list.at(-1) ?? first;
    if (label.after === 'space') {
      const isElsewhere = later
        .slice(at + 1)
        .some(({ index, after }) => index === label.index && after !== 'space');
      const endsLine =
        /^ *(\n|$)/.test(text.slice(label.end)) && /[.)]/.test(text[label.end - 1] ?? '');
      if (![1, 2].includes(label.index - last.index) || isElsewhere || endsLine) continue;
    } else if (label.index === 0) break;
    list.push(label);
  }
  return list;
}

export interface OptionList {
  /** In the order of the text, which in two columns is A, C, B, D. */
  labels: Label[];
  /** A label is missing or repeated. */
  broken: boolean;
}

const isWhole = (labels: Label[]): boolean =>
  labels.length <= MAX_OPTIONS && labels.every((_, at) => labels.some(({ index }) => index === at));

/** A question may hold a dialogue or a list of its own, so its options are the last list in it. */
export function findOptions(text: string): OptionList | undefined {
  const labels = labelsIn(text);
  const lists = labels
    .filter(({ index }) => index === 0)
    .map((first) => ({ first, list: listFrom(first, labels, text) }))
    .filter(
      ({ first, list }) => list.length >= (isUsual(first) || first.family[0] === '1' ? 2 : 3),
    );
  const chosen =
    lists.findLast(({ first }) => first.after !== 'space' && isUsual(first)) ??
    lists.findLast(({ first }) => isUsual(first)) ??
    lists.findLast(({ first }) => first.after !== 'space');
  if (!chosen) {
    const orphans = labels.filter((label) => label.after === 'line' && isUsual(label));
    return orphans.length > 0 ? { labels: orphans, broken: true } : undefined;
  }
  const isDoubled = lists.some(
    ({ first, list }) =>
      first !== chosen.first &&
      first.family === chosen.first.family &&
      first.after === 'line' &&
      list.length > 2,
  );
  return { labels: chosen.list, broken: isDoubled || !isWhole(chosen.list) };
}
