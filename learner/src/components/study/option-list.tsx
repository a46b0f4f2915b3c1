import CheckRounded from '@mui/icons-material/CheckRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { Phrase } from '../../lib/study/deck';
import { useKeys } from '../../lib/use-keys';
import { KeyHint } from './key-hint';

interface Props {
  options: Phrase[];
  answer: Phrase;
  /** Set once the question is answered. */
  given: string | undefined;
  onChoose: (text: string) => void;
}

export function OptionList({ options, answer, given, onChoose }: Props): ReactNode {
  const { t } = useWording();
  const open = given === undefined;
  useKeys(
    open
      ? Object.fromEntries(options.map(({ text }, index) => [index + 1, () => onChoose(text)]))
      : {},
  );
  return (
    <Box
      component="fieldset"
      aria-label={t('study.options')}
      sx={{
        m: 0,
        p: 0,
        border: 0,
        display: 'grid',
        gridTemplateColumns: { xs: '1fr', sm: '1fr 1fr' },
        gap: { xs: 1, sm: 1.5 },
      }}
    >
      {options.map(({ text, language }, index) => {
        const tone = open
          ? undefined
          : text === answer.text
            ? 'success'
            : text === given
              ? 'error'
              : undefined;
        return (
          <Button
            key={text}
            variant="outlined"
            disabled={!open}
            onClick={() => onChoose(text)}
            sx={{
              minHeight: { xs: 54, sm: 68 },
              gap: 1.5,
              textAlign: 'left',
              fontSize: language === 'ko' ? '1.25rem' : '1.0625rem',
              fontWeight: 700,
              '&.Mui-disabled': tone && {
                color: `${tone}.ink`,
                borderColor: `${tone}.ink`,
                bgcolor: `${tone}.soft`,
              },
            }}
          >
            <KeyHint>{index + 1}</KeyHint>
            <Box component="span" lang={language} sx={{ flex: 1 }}>
              {text}
            </Box>
            {tone === 'success' && <CheckRounded titleAccess={t('study.rightAnswer')} />}
            {tone === 'error' && <CloseRounded titleAccess={t('study.yourAnswer')} />}
          </Button>
        );
      })}
    </Box>
  );
}
