import { withoutUnderline } from '@hangil/shared/exams/underline';
import { rounded } from '@hangil/shared/exams/outline';
import type { QuestionKind } from '@hangil/shared/exams/constants';
import { hasLostCharacters } from '../../../platform/sheets/lost-characters';
import { isErrorCell } from '../../../platform/sheets/sheet';
import type { Draft } from './draft';
import { optionsNamed } from './keys/choice-key';
import type { ProblemCode } from './remarks';
import { UNSHOWN } from './styled';

/** How a question is scored. */
export interface Scoring {
  kind: QuestionKind;
  correct: number | null;
  accepted: string[][];
  modelAnswer: string;
  points: number;
}

type Key = Partial<Scoring> | ProblemCode;

function choiceKey({ options, answers, marked, bold }: Draft): Key {
  if (options.length < 2) return 'no_options';
  if (options.includes('')) return 'empty_option';
  if (new Set(options).size < options.length) return 'repeated_option';
  const named = answers.map((answer) => optionsNamed(answer, options));
  if (named.some((found) => found.length === 0 || found.some((at) => at >= options.length)))
    return 'unknown_answer';
  const [correct = bold, ...others] = new Set([...named.flat(), ...marked]);
  if (others.length > 0) return 'conflicting_answers';
  return correct === undefined ? 'missing_answer' : { correct };
}

const LENGTH = /(\d{2,4}) ?[~∼～–-] ?(\d{2,4}) ?(?:자|chữ|ký tự|kí tự|characters)/i;
const ESSAY = /글을 쓰|작문|viết (một )?(đoạn|bài)|bài luận|essay|write (a|about) /i;

/** The length that an essay's task asks for, as in "200~300자". */
export function lengthAsked(text: string): { minLength?: number; maxLength?: number } {
  const [, least, most] = LENGTH.exec(text) ?? [];
  return Number(least) > 0 && Number(least) < Number(most) && Number(most) <= 5000
    ? { minLength: Number(least), maxLength: Number(most) }
    : {};
}

const blanksIn = (answer: string): string[][] =>
  answer
    .split(/\(?[㉠-㉩]\)?:?|\([ㄱㄴㄷㄹ]\):?/)
    .map((blank) =>
      blank
        .split(/ \/ |[|;\n]/)
        .map((one) => one.replace(/^\s+|[\s,/]+$/g, ''))
        .filter(Boolean),
    )
    .filter((blank) => blank.length > 0);

function writtenKey({ kind, text, passage, section, answers, accepted, modelAnswer }: Draft): Key {
  if (accepted) return { kind: 'short', accepted: [accepted] };
  const [answer = modelAnswer, ...others] = new Set(answers.map(withoutUnderline));
  // A letter for an answer shows that there were options, which could not be read.
  if (/^\(?[A-Ha-h①-⑧][.)]?$/.test(answer)) return 'no_options';
  if (others.length > 0) return 'conflicting_answers';
  const task = `${passage?.instruction ?? ''}\n${text}`;
  const hasBlanks = /[㉠-㉩]/.test(answer);
  const isEssay =
    LENGTH.test(task) ||
    ESSAY.test(task) ||
    modelAnswer !== '' ||
    (section.skill === 'write' && answer.length > 100);
  if (kind === 'essay' || (isEssay && !hasBlanks))
    return { kind: 'essay', modelAnswer: modelAnswer || answer };
  return answer ? { kind: 'short', accepted: blanksIn(answer) } : 'no_options';
}

/** Decides how a question is scored, or why it cannot be. It never chooses between two readings. */
export function settle(draft: Draft): Scoring | ProblemCode {
  const { text, script, passage, options, section, fault, points = 1 } = draft;
  const shown = [text, ...options, passage?.text ?? '', passage?.instruction ?? ''];
  if (fault) return fault;
  if (shown.some((part) => part.includes(UNSHOWN))) return 'unshowable';
  if (shown.some((part) => hasLostCharacters(part) && !/^\?+$/.test(part)))
    return 'characters_lost';
  if (shown.some(isErrorCell)) return 'formula_error';
  if (!text && !script && !passage && section.skill !== 'listen') return 'empty_question';
  if (!(rounded(points) > 0 && points <= 1000)) return 'bad_points';
  const key = options.length > 0 || draft.kind === 'choice' ? choiceKey(draft) : writtenKey(draft);
  if (typeof key === 'string') return key;
  return {
    kind: 'choice',
    correct: null,
    accepted: [],
    modelAnswer: '',
    points: rounded(points),
    ...key,
  };
}
