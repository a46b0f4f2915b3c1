import * as z from 'zod';
import { sentenceMark } from '../classes/resources';
import { type Note, NOTE_CODES } from '../grading/notes';
import { endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { id, instant, language, text } from '../validation/fields';
import { EXERCISES, MAX_ANSWER_LENGTH, STUDY_MODES, VERDICTS } from './exercises';

const answer = z.object({
  /** Made by the client, so that an answer sent twice counts once. */
  id: z.guid().toLowerCase(),
  itemId: id,
  exercise: z.enum(EXERCISES),
  given: text(0, MAX_ANSWER_LENGTH),
  meaningLanguage: language.optional(),
  /** What was to be said, in `speak`. The word, unless this says otherwise. */
  part: z.enum(['word', 'example']).optional(),
  /** The sentence that a grammar exercise was made from. Without it, any of the item's will do. */
  example: text(1, 300).optional(),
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

export const note = z.object({
  code: z.enum(NOTE_CODES),
  kind: z.string().optional(),
  given: z.string().optional(),
  wanted: z.string().optional(),
  givenLetter: z.string().optional(),
  wantedLetter: z.string().optional(),
}) satisfies z.ZodType<Note>;

const answerResult = z.object({
  verdict: z.enum(VERDICTS),
  notes: z.array(note),
  dueAt: instant.nullable(),
});
export type AnswerResult = z.output<typeof answerResult>;

const groupProgress = z.object({
  /** One for each item answered so far. `known` says whether its latest answer was right. */
  cards: z.array(z.object({ itemId: id, known: z.boolean(), dueAt: instant })),
  lastTest: z.object({ correct: z.int(), total: z.int(), finishedAt: instant }).nullable(),
});
export type GroupProgress = z.output<typeof groupProgress>;

const sentence = z.object({
  /** That of the answer which it was. */
  id: z.string(),
  itemId: id,
  groupId: id,
  word: z.string(),
  language,
  text: z.string(),
  verdict: z.enum(VERDICTS),
  notes: z.array(note),
  writtenAt: instant,
  /** When it was sent for a teacher's comment. */
  sentAt: instant.nullable(),
  /** A teacher's, out of `SENTENCE_POINTS`. */
  mark: sentenceMark.nullable(),
});
export type Sentence = z.output<typeof sentence>;

const sentenceParams = z.object({ id: z.guid().toLowerCase() });

export const studyContract = {
  'GET /study/sentences': endpoint({
    summary: 'The sentences that the caller wrote, newest first',
    access: 'signed-in',
    query: pageQuery.extend({ groupId: id.optional(), marked: z.stringbool().optional() }),
    response: pageOf(sentence),
  }),
  'POST /study/sentences/{id}/comment-request': endpoint({
    summary: "Send one of the caller's sentences for a teacher's comment",
    access: 'signed-in',
    params: sentenceParams,
    response: sentence,
  }),
  'DELETE /study/sentences/{id}/comment-request': endpoint({
    summary: 'Take it back, unless it has been marked',
    access: 'signed-in',
    params: sentenceParams,
    response: sentence,
  }),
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
