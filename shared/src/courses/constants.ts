export const SKILLS = ['read', 'write', 'listen', 'speak', 'vocabulary', 'grammar'] as const;
export type Skill = (typeof SKILLS)[number];

export const STEP_KINDS = ['vocabulary', 'grammar', 'lesson'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** What each kind of step practises. A course's skills are those of its steps. */
export const SKILLS_OF: Record<StepKind, readonly Skill[]> = {
  vocabulary: ['vocabulary', 'listen', 'speak', 'write'],
  grammar: ['grammar', 'read', 'write'],
  lesson: ['read'],
};
