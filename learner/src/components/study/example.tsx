import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { StudyItem } from '../../lib/study/deck';
import { MarkedText } from '../mark';
import { SoundButton } from '../sound-button';

/** The teacher's sentence, with the item marked in whatever form it takes. */
export function Example({
  item: { example, locate },
  label,
}: {
  item: Pick<StudyItem, 'example' | 'locate'>;
  label?: string;
}): ReactNode {
  if (!example) return null;
  const { text, language, translation } = example;
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        width: 1,
        p: 1.5,
        pl: 2,
        borderRadius: 2,
        bgcolor: 'action.hover',
        textAlign: 'left',
      }}
    >
      <Box sx={{ flex: 1 }}>
        {label && (
          <Typography variant="body2" color="textSecondary">
            {label}
          </Typography>
        )}
        <Typography
          lang={language}
          sx={{ fontSize: '1.125rem', lineHeight: 1.7, whiteSpace: 'pre-line' }}
        >
          <MarkedText text={text} spans={locate(text)} tone="primary" />
        </Typography>
        {translation && (
          <Typography lang={translation.language} variant="body2" color="textSecondary">
            {translation.text}
          </Typography>
        )}
      </Box>
      <SoundButton sound={example} />
    </Box>
  );
}
