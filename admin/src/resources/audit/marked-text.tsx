import { hunksOf } from '@hangil/shared/audit/hunks';
import type { Line } from '@hangil/shared/audit/reader';
import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { UserText } from '../../components/user-text';

const MARKS = {
  before: { component: 'del', tone: 'error' },
  after: { component: 'ins', tone: 'success' },
} as const;

/** A space goes with the word after it, or two rewritten sentences would share every gap. */
const wordsOf = (text: string): string[] => text.split(/(?=\s)/);

interface MarkedTextProps {
  line: Line;
  side: keyof typeof MARKS;
  marked: boolean;
}

/** One side of a change, with the words that the other side lacks marked. */
export function MarkedText({ line, side, marked }: MarkedTextProps): ReactNode {
  const words = wordsOf(line[side]);
  const spans = marked
    ? hunksOf(wordsOf(line.before), wordsOf(line.after))
        .map((hunk) => hunk[side])
        .filter(([from, to]) => to > from)
    : [];
  const { component, tone } = MARKS[side];
  const part = (from = 0, to?: number): ReactNode => (
    <UserText>{words.slice(from, to).join('')}</UserText>
  );
  return (
    <>
      {spans.map(([from, to], at) => (
        <Fragment key={from}>
          {part(spans[at - 1]?.[1], from)}
          <Box
            component={component}
            sx={{
              bgcolor: `${tone}.light`,
              color: `${tone}.main`,
              borderRadius: 0.5,
              py: 0.25,
              textDecoration: 'none',
            }}
          >
            {part(from, to)}
          </Box>
        </Fragment>
      ))}
      {part(spans.at(-1)?.[1])}
    </>
  );
}
