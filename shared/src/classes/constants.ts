import { CONTENT_KINDS } from '../content/constants';

export const ASSIGNMENT_KINDS = [...CONTENT_KINDS, 'exam'] as const;
export type AssignmentKind = (typeof ASSIGNMENT_KINDS)[number];

/** Whether a plan opens the class's language: a paid one now, a trial, a paid one later, or none. */
export const COVERS = ['active', 'trial', 'waiting', 'none'] as const;
export type Cover = (typeof COVERS)[number];

export const lacksPlan = (cover: Cover): boolean => cover === 'trial' || cover === 'none';

export const CLASS_CODE_LENGTH = 8;
export const MAX_MEMBERS = 500;
export const MAX_ASSIGNMENTS = 300;

/** A sentence is marked out of ten, as in Vietnamese schools. */
export const SENTENCE_POINTS = 10;

/** How far back "what this class is forgetting" looks. */
export const FORGETTING_DAYS = 14;

/** The learner app's page that joins a class. */
export const joinPath = (code: string): string => `/classes/join/${code}`;
