import { findPattern } from '@hangil/shared/grammar/find-pattern';
import { expect, it } from 'vitest';
import { points } from './first-grammar.json';

it.each(points)('marks the blank of $title where the pattern is', ({ title, examples }) => {
  for (const { text } of examples) {
    const found = findPattern({ title, pattern: '' }, text.replace(/[[\]]/g, ''), 'ko');
    const [start, end] = [text.indexOf('['), text.indexOf(']') - 1];
    const inBlank = (span) => span.start < end && span.end > start;
    expect([text, found !== 'unknown' && found.some(inBlank)]).toEqual([text, true]);
  }
});
