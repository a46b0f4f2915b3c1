import { splitAtKorean } from '@hangil/shared/language/text-blocks';
import type { ReactNode } from 'react';

export const withKorean = (text: string): ReactNode =>
  splitAtKorean(text).map((part, at) =>
    at % 2 ? (
      <span key={at} lang="ko">
        {part}
      </span>
    ) : (
      part
    ),
  );
