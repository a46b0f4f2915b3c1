import { OperatorError } from '@hangil/api/platform/operator-error';

export interface Options {
  /** Each part has its own default for these two. */
  seconds?: number;
  learners?: number;
  rounds: number;
  only?: string;
  profile?: boolean;
}

/** Prints its table, and throws if the product gave a wrong answer or lost one. */
export type Part = (options: Options) => Promise<void>;

/** Those whose names hold the text of `--only`. */
export function choose<Item extends { name: string }>(all: Item[], only = ''): Item[] {
  const chosen = all.filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()));
  if (chosen.length > 0) return chosen;
  throw new OperatorError(`--only matches none of: ${all.map(({ name }) => name).join(', ')}.`);
}
