import type { ValidationKey } from '../messages/messages';
import { hasOwnTimes, pointsOf } from './outline';
import type { Question, Section } from './paper';

export interface Fault {
  path: (string | number)[];
  message: ValidationKey;
}

type Check = [faulty: boolean, field: string, message: ValidationKey];

const faultsOf = (checks: Check[], at: Fault['path']): Fault[] =>
  checks.flatMap(([faulty, field, message]) =>
    faulty ? { path: [...at, ...field.split('.')], message } : [],
  );

function choiceChecks({ options, correct }: Question): Check[] {
  const looks = options.map(({ text, imageId }) => `${imageId} ${text}`);
  return [
    [options.length < 2, 'options', 'twoOptions'],
    ...options.map(({ text, imageId }, at): Check =>
      text || imageId
        ? [looks.indexOf(`${imageId} ${text}`) < at, `options.${at}.text`, 'repeatedOption']
        : [true, `options.${at}.text`, 'emptyOption'],
    ),
    [correct === null || correct >= options.length, 'correct', 'keyRequired'],
  ];
}

function kindChecks(question: Question): Check[] {
  const { kind, blanks, rubric, points, minLength, maxLength } = question;
  if (kind === 'choice') return choiceChecks(question);
  if (kind === 'short') {
    return [
      [blanks.length === 0, 'blanks', 'acceptedRequired'],
      ...blanks.map(({ accepted }, at): Check => [
        accepted.length === 0,
        `blanks.${at}.accepted`,
        'acceptedRequired',
      ]),
    ];
  }
  return [
    [!question.modelAnswer, 'modelAnswer', 'modelAnswerRequired'],
    [rubric.length > 0 && pointsOf(rubric) !== points, 'rubric', 'rubricSum'],
    [(minLength ?? 0) > (maxLength ?? Infinity), 'maxLength', 'lengthOrder'],
  ];
}

function questionChecks(question: Question, section: Section): Check[] {
  const passage = section.passages.find(({ id }) => id === question.passageId);
  const hasSound =
    [question, passage].some((part) => part?.audioId || part?.script) || section.audioId;
  return [
    [!(question.text || question.imageId || passage || hasSound), 'text', 'emptyQuestion'],
    [question.passageId !== null && !passage, 'passageId', 'missingRecord'],
    [section.skill === 'listen' && !hasSound, 'script', 'soundRequired'],
    [question.points <= 0, 'points', 'pointsRequired'],
    ...kindChecks(question),
  ];
}

/** Why a paper cannot be sat and scored. A draft may have faults; a published exam has none. */
export function publishingFaults(sections: readonly Section[]): Fault[] {
  if (sections.length === 0) return [{ path: ['sections'], message: 'questionRequired' }];
  const mixedTimes = !hasOwnTimes(sections) && sections.some(({ minutes }) => minutes !== null);
  return sections.flatMap((section, index) => [
    ...faultsOf(
      [
        [sections.length > 1 && !section.name, 'name', 'sectionNameRequired'],
        [mixedTimes && section.minutes === null, 'minutes', 'sectionTimes'],
        [section.questions.length === 0, 'questions', 'questionRequired'],
      ],
      ['sections', index],
    ),
    ...section.questions.flatMap((question, at) =>
      faultsOf(questionChecks(question, section), ['sections', index, 'questions', at]),
    ),
  ]);
}
