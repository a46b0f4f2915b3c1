import * as z from 'zod';
import { endpoint, idParams } from '../http/endpoint';
import { id, instant, language, text } from '../validation/fields';
import { EXERCISES, MAX_ANSWER_LENGTH, STUDY_MODES, VERDICTS } from './exercises';

const answer = z.object({
  /** Made by the client, so that an answer sent twice counts once. */
  id: z.guid().toLowerCase(),
  itemId: id,
  exercise: z.enum(EXERCISES),
  given: text(0, MAX_ANSWER_LENGTH),
  meaningLanguage: language.optional(),
  answeredAt: instant.optional(),
  /** The sitting that this answer belongs to, and how many items that has. */
  run: z
    .object({
      id: z.guid().toLowerCase(),
      mode: z.enum(STUDY_MODES),
      size: z.int().min(1).max(100_000),
    })
    .optional(),
});
export type AnswerInput = z.output<typeof answer>;

const answerResult = z.object({
  verdict: z.enum(VERDICTS),
  notes: z.array(z.object({ code: z.string() })),
  dueAt: instant.nullable(),
});
export type AnswerResult = z.output<typeof answerResult>;

const groupProgress = z.object({
  /** One for each item answered so far. `known` says whether its latest answer was right. */
  cards: z.array(z.object({ itemId: id, known: z.boolean(), dueAt: instant })),
  lastTest: z.object({ correct: z.int(), total: z.int(), finishedAt: instant }).nullable(),
});
export type GroupProgress = z.output<typeof groupProgress>;

export const studyContract = {
  'POST /study/answers': endpoint({
    summary: 'Grade an answer, record it and schedule its item',
    access: 'signed-in',
    body: answer,
    response: answerResult,
  }),
  'GET /study/groups/{id}/progress': endpoint({
    summary: "The caller's progress in a group, which stays readable after their plan ends",
    access: 'signed-in',
    params: idParams,
    response: groupProgress,
  }),
};
