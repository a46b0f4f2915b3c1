export const SKILLS = ['read', 'write', 'listen', 'speak', 'vocabulary', 'grammar'] as const;
export type Skill = (typeof SKILLS)[number];

export const STEP_KINDS = ['vocabulary', 'grammar', 'lesson', 'exam'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** What each kind of step practises. An exam's skills are those of its sections. */
export const SKILLS_OF: Record<Exclude<StepKind, 'exam'>, readonly Skill[]> = {
  vocabulary: ['vocabulary', 'listen', 'speak', 'write'],
  grammar: ['grammar', 'read', 'write'],
  lesson: ['read'],
};

export const ACTIVITY_KINDS = ['chart', 'builder', 'listening', 'typing'] as const;
/** In a lesson, and in any one list of an activity. */
export const MOST_ACTIVITIES = 10;
export const MOST_ENTRIES = 40;
