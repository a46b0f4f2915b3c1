import { describe, expect, it } from 'vitest';
import { difficultyOf, type QuestionFigures, separationOf, suspicionOf } from './verdicts';

/** The first option is the key. */
const figures = (chosen: number[], fields: Partial<QuestionFigures>): QuestionFigures => ({
  id: 'a'.repeat(24),
  number: 1,
  section: '',
  text: '',
  kind: 'choice',
  facility: 0.5,
  discrimination: null,
  unanswered: 0,
  options: chosen.map((count, at) => ({ text: '', correct: at === 0, chosen: count })),
  ...fields,
});

describe('figures in plain words', () => {
  it('names a difficulty on each side of its cuts', () => {
    expect([0.29, 0.3, 0.79, 0.8].map(difficultyOf)).toEqual(['hard', 'medium', 'medium', 'easy']);
  });

  it('calls a correlation reversed only beyond what chance gives a class of that size', () => {
    expect(separationOf(-0.3, 10)).toBe('weak');
    expect(separationOf(-0.3, 100)).toBe('reversed');
    expect([0.14, 0.15, 0.29, 0.3].map((one) => separationOf(one, 30))).toEqual([
      'weak',
      'fair',
      'fair',
      'good',
    ]);
  });
});

describe('a suspect key', () => {
  it('loses to another option, even when nobody chose it and so nothing correlates', () => {
    expect(suspicionOf(figures([0, 1, 5], { facility: 0 }), 6)).toEqual({
      why: 'rival',
      option: 2,
    });
  });

  it('is chosen by the weaker learners', () => {
    expect(suspicionOf(figures([60, 40], { discrimination: -0.4 }), 100)).toEqual({
      why: 'reversed',
    });
  });

  it('accepts nothing that was written', () => {
    expect(suspicionOf(figures([], { kind: 'short', facility: 0 }), 5)).toEqual({
      why: 'noneAccepted',
    });
  });

  it.each([
    ['a hard question that the strong get right', figures([5, 25], { discrimination: 0.4 }), 30],
    ['a question that all get right', figures([30, 0], { facility: 1 }), 30],
    ['a key that loses narrowly', figures([11, 19], { discrimination: 0 }), 30],
    ['four learners', figures([0, 4], { facility: 0 }), 4],
    ['a question that few reached', figures([0, 2], { facility: 0, unanswered: 28 }), 30],
    ['an essay', figures([], { kind: 'essay', discrimination: -0.9 }), 30],
  ])('is not found in %s', (_, question, learners) => {
    expect(suspicionOf(question, learners)).toBeUndefined();
  });
});
