import type { QuestionKind, SectionSkill } from '@hangil/shared/exams/constants';
import type { Place } from '../../../platform/sheets/remarks';
import type { Notice, ProblemCode } from './remarks';

// A draft's texts hold <u>…</u>, and one character in the place of each picture.

export interface DraftSection extends Place {
  name: string;
  skill: SectionSkill;
}

export interface DraftPassage extends Place {
  instruction: string;
  text: string;
  script: string;
}

/** A question as the file has it, which may not be enough to score it. */
export interface Draft extends Place {
  number?: number;
  section: DraftSection;
  passage?: DraftPassage;
  /** Only where the format says so. */
  kind?: QuestionKind;
  text: string;
  script: string;
  options: string[];
  /** Each answer that is written out, beside the question or in a table of keys. */
  answers: string[];
  /** The options that are marked as right. */
  marked: number[];
  /** The one option in bold, which counts only where nothing else gives the key. */
  bold?: number;
  accepted?: string[];
  modelAnswer: string;
  explanation: string;
  category: string;
  points?: number;
  fault?: ProblemCode;
}

export const newDraft = ({ line, sheet }: Place, section: DraftSection): Draft => ({
  line,
  sheet,
  section,
  text: '',
  script: '',
  options: [],
  answers: [],
  marked: [],
  modelAnswer: '',
  explanation: '',
  category: '',
});

export interface Reading {
  drafts: Draft[];
  notices: Notice[];
  /** What stands above the first question. */
  preamble: string[];
}
