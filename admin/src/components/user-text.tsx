import type { ReactNode } from 'react';

const KOREAN_RUN = /(\p{Script=Hangul}+(?:[\s\p{P}\d]+\p{Script=Hangul}+)*)/u;

/** For a field, which cannot mark only a part of its text. */
export const langOf = (text: string): 'ko' | undefined =>
  KOREAN_RUN.test(text) ? 'ko' : undefined;

/** Text that someone wrote, with its Korean parts marked for line breaks and screen readers. */
export function UserText({ children }: { children: string }): ReactNode {
  return children.split(KOREAN_RUN).map((part, at) =>
    at % 2 === 1 ? (
      <span key={at} lang="ko">
        {part}
      </span>
    ) : (
      part
    ),
  );
}
