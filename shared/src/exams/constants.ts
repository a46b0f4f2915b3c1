export const SECTION_SKILLS = ['listen', 'read', 'write'] as const;
export type SectionSkill = (typeof SECTION_SKILLS)[number];

export const QUESTION_KINDS = ['choice', 'short', 'essay'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** A `practice` attempt has no clock, and stays out of rankings and statistics. */
export const ATTEMPT_MODES = ['timed', 'practice'] as const;
export type AttemptMode = (typeof ATTEMPT_MODES)[number];

export const OUTCOMES = ['correct', 'partial', 'wrong', 'unanswered', 'awaiting'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const REPORT_REASONS = ['key', 'unclear', 'typo', 'media', 'other'] as const;

/** The `type` of an exam that follows no blueprint. */
export const CUSTOM_EXAM = 'custom';

export const MAX_SECTIONS = 10;
export const MAX_QUESTIONS = 300;
export const MAX_OPTIONS = 8;
export const MAX_BLANKS = 10;
/** How a paper names its blanks, in order. */
export const BLANK_MARKS = '㉠㉡㉢㉣㉤㉥㉦㉧㉨㉩';
export const MAX_MINUTES = 600;
export const MAX_BLANK_LENGTH = 300;
export const MAX_ESSAY_LENGTH = 5000;
export const MAX_CRITERIA = 10;
export const MAX_LEVELS = 12;
export const MAX_REPORT_NOTE_LENGTH = 500;
/** A teacher's comment on an essay or a sentence. */
export const MAX_MARK_COMMENT_LENGTH = 2000;

/** How long after a deadline a save that was on its way still counts. */
export const GRACE_SECONDS = 15;
