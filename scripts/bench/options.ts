export interface Options {
  /** Each part has its own default for these two. */
  seconds?: number;
  learners?: number;
  rounds: number;
  /** Of `rates`, only the rows whose names hold this. */
  only?: string;
  profile?: boolean;
}

/** Prints its table, and throws if the product gave a wrong answer or lost one. */
export type Part = (options: Options) => Promise<void>;
