import type { Span } from '@hangil/shared/korean/written-words';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { ToneName } from './icon-tile';

/** Underlined as well as coloured, and a mistake with a wave, so that neither rests on colour. */
export function Mark({ tone, children }: { tone: ToneName; children: ReactNode }): ReactNode {
  return (
    <Box
      component="mark"
      sx={{
        color: `${tone}.ink`,
        bgcolor: `${tone}.soft`,
        borderRadius: 0.5,
        fontWeight: 700,
        textDecoration: `underline ${tone === 'error' ? 'wavy' : 'solid'} 2px`,
        textUnderlineOffset: '0.25em',
        textDecorationSkipInk: 'none',
      }}
    >
      {children}
    </Box>
  );
}

export function MarkedText({
  text,
  spans,
  tone,
}: {
  text: string;
  spans: Span[];
  tone: ToneName;
}): ReactNode {
  const ordered = [...spans].sort((a, b) => a.start - b.start);
  return (
    <>
      {ordered.flatMap(({ start, end }, at) => [
        text.slice(ordered[at - 1]?.end ?? 0, start),
        <Mark key={start} tone={tone}>
          {text.slice(start, end)}
        </Mark>,
      ])}
      {text.slice(ordered.at(-1)?.end ?? 0)}
    </>
  );
}
