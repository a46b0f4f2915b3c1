import { withoutUnderline } from '@hangil/shared/exams/underline';

/** One word and a colon, where a turn can begin: 남자:, 여 1: or 민수(웃으며):, but not 오전 9:30. */
const SPEAKER = /(^|[.!?…]\s+)\s*\p{L}{1,12}(?: ?\d(?!:\d\d))?\s*(?:\([^)]*\)\s*)?[:：]\s*/gu;

/** A script as a voice should read it: without who is speaking, and with a pause after each line. */
export const spokenScript = (script: string): string =>
  withoutUnderline(script)
    .split('\n')
    .map((line) => line.replace(SPEAKER, '$1').trim())
    .filter(Boolean)
    .map((line) => (/[.!?…]$/.test(line) ? line : `${line}.`))
    .join(' ');
