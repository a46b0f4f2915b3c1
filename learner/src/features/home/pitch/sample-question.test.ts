import { gradeTyped } from '@hangil/shared/grading/typed-answer';
import { expect, test } from 'vitest';
import { gradeSample, SAMPLE_CHOICES, SAMPLE_KEY } from './sample-question';

test.each(SAMPLE_CHOICES)('the home page says of %s what a lesson would', (given) => {
  const target = { key: SAMPLE_KEY, language: 'ko', partOfSpeech: 'noun' } as const;
  expect(gradeSample(given)).toEqual(gradeTyped(target, 'word', given));
});
