import { blanksOf } from '@hangil/shared/exams/answers';
import type { AnswerValue } from '@hangil/shared/exams/attempt';
import { MAX_BLANK_LENGTH } from '@hangil/shared/exams/constants';
import type { Language } from '@hangil/shared/language/languages';
import { Box, InputBase } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';

interface Props {
  count: number;
  language: Language;
  value: AnswerValue;
  onChange: (texts: string[]) => void;
}

export function RetryBlanks({ count, language, value, onChange }: Props): ReactNode {
  const t = useNamespace('exams');
  const texts = Array.from({ length: count }, (_, at) => blanksOf(value)[at] ?? '');
  return texts.map((_, at) => (
    <Box key={at} component="label" sx={{ fontWeight: 700 }}>
      {t('review.blank', { number: at + 1 })}
      <InputBase
        fullWidth
        onChange={({ target }) => onChange(texts.with(at, target.value))}
        inputProps={{
          lang: language,
          maxLength: MAX_BLANK_LENGTH,
          autoComplete: 'off',
          spellCheck: false,
        }}
      />
    </Box>
  ));
}
