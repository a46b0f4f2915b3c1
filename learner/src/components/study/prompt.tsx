import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { Question } from '../../lib/study/deck';
import { SoundButton } from '../sound-button';
import { Tag } from '../tag';
import { DictationPrompt } from './dictation-prompt';
import { HeroText } from './hero-text';

const gap = {
  display: 'inline-block',
  width: '3em',
  mx: '0.15em',
  borderBottom: '3px solid',
  borderColor: 'primary.ink',
};

interface Props {
  question: Question;
  /** While a dictation may still be skipped. */
  onSkip?: () => void;
}

export function Prompt({
  question: { prompt, sound, translation, clues, options, answer },
  onSkip,
}: Props): ReactNode {
  const { t } = useWording();
  const { text = '', blank } = prompt ?? {};
  return (
    <Box
      sx={{
        flex: { xs: options ? 1 : 'none', sm: 'none' },
        display: 'grid',
        placeContent: 'center',
        justifyItems: 'center',
        gap: 1,
        minHeight: { xs: 96, sm: 180 },
        textAlign: 'center',
      }}
    >
      {prompt && (
        <HeroText phrase={prompt}>
          {blank && (
            <>
              {text.slice(0, blank.start)}
              {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a drawn line, with no file for an img */}
              <Box component="span" role="img" aria-label={t('study.blank')} sx={gap} />
              {text.slice(blank.end)}
            </>
          )}
        </HeroText>
      )}
      {translation && (
        <Typography
          lang={translation.language}
          color={prompt && 'textSecondary'}
          sx={prompt ? {} : { fontSize: '1.375rem', fontWeight: 800 }}
        >
          {translation.text}
        </Typography>
      )}
      {sound && prompt && <SoundButton sound={sound} />}
      {clues.length > 0 && (
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            justifyContent: 'center',
            gap: 0.75,
            '& > span': answer.language === 'ko' && blank ? { fontSize: '1rem' } : {},
          }}
        >
          {clues.map((clue) => (
            <Tag key={clue}>{clue}</Tag>
          ))}
        </Box>
      )}
      {sound && !prompt && <DictationPrompt sound={sound} onSkip={onSkip} />}
    </Box>
  );
}
