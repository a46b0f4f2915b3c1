import { sectionsInput } from '@hangil/shared/exams/paper';
import { withoutUnderline } from '@hangil/shared/exams/underline';
import { excerpt } from '../../../platform/sheets/remarks';
import type { Draft } from './draft';
import { picturesIn, withoutPictures } from './pictures';
import type { Notice, Problem, ProblemCode } from './remarks';
import { type Scoring, settle } from './settle';

const MOST_STACKED = 8;

export type Accepted = Omit<Draft, 'accepted'> & Scoring & { number: number };

function fitsAnExam(
  { text, script, explanation, options, passage }: Draft,
  { accepted, modelAnswer }: Scoring,
): boolean {
  const question = {
    text,
    script,
    explanation,
    modelAnswer,
    options: options.map((option) => ({ text: option })),
    blanks: accepted.map((texts) => ({ accepted: texts })),
  };
  const passages = [
    {
      id: '0'.repeat(24),
      instruction: passage?.instruction,
      text: passage?.text,
      script: passage?.script,
    },
  ];
  return sectionsInput.safeParse([{ passages, questions: [question] }]).success;
}

function judge(draft: Draft, isShown: (picture: number) => boolean): Scoring | ProblemCode {
  const { text, options, passage } = draft;
  const pictures = [text, ...options, `${passage?.instruction}${passage?.text}`].map(picturesIn);
  if (!pictures.flat().every(isShown)) return 'unshowable';
  const scoring = settle(draft);
  if (typeof scoring === 'string') return scoring;
  return fitsAnExam(draft, scoring) && pictures.every(({ length }) => length <= MOST_STACKED)
    ? scoring
    : 'too_long';
}

function numberingNotice(
  { number, section }: Draft,
  previous: Draft | undefined,
): Notice['code'] | undefined {
  if (number === undefined) return previous?.number === undefined ? undefined : 'unnumbered';
  if (previous?.number === undefined || number === previous.number + 1) return undefined;
  if (section !== previous.section && number === 1) return undefined;
  return number > previous.number ? 'numbering_gap' : 'repeated_number';
}

/** Parts the questions that can be scored from those that cannot, and says what to check. */
export function review(
  drafts: Draft[],
  isShown: (picture: number) => boolean,
): { questions: Accepted[]; problems: Problem[]; notices: Notice[] } {
  const [questions, problems, notices]: [Accepted[], Problem[], Notice[]] = [[], [], []];
  let number = 0;
  for (const [at, draft] of drafts.entries()) {
    const values = {
      previous: number,
      number: (number = draft.number ?? number + 1),
      text: excerpt(withoutUnderline(withoutPictures(draft.text))),
      answer: excerpt(draft.answers.join(', ')),
    };
    const about = { line: draft.line, sheet: draft.sheet, values };
    const numbering = numberingNotice(draft, drafts[at - 1]);
    if (numbering) notices.push({ ...about, code: numbering });
    const scoring = judge(draft, isShown);
    if (typeof scoring === 'string') {
      problems.push({ ...about, code: scoring });
      continue;
    }
    questions.push({ ...draft, ...scoring, number });
    if (scoring.kind === 'essay' && !scoring.modelAnswer)
      notices.push({ ...about, code: 'no_model_answer' });
    if (scoring.kind === 'choice' && draft.answers.length + draft.marked.length === 0)
      notices.push({ ...about, code: 'bold_answer' });
    if (picturesIn(draft.explanation + draft.modelAnswer).length > 0)
      notices.push({ ...about, code: 'picture_in_explanation' });
  }

  const silent = questions.filter(
    ({ section, script, passage }) => section.skill === 'listen' && !script && !passage?.script,
  );
  for (const { line, sheet, name } of new Set(silent.map(({ section }) => section)))
    notices.push({ line, sheet, code: 'no_sound', values: { name } });
  return { questions, problems, notices };
}
