import type { Comparison, Piece } from '@hangil/shared/grading/differences';
import type { Language } from '@hangil/shared/language/languages';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { Mark } from '../mark';

interface LineProps {
  label: string;
  pieces: Piece[];
  language: Language;
  tone: 'error' | 'success';
}

/** The syllable taken apart, with the letter that differs marked: 쌀 = ㅆ ㅏ ㄹ. */
function Letters({
  piece: { text, letters = [] },
  tone,
}: {
  piece: Piece;
  tone: LineProps['tone'];
}): ReactNode {
  return (
    <Box
      lang="ko"
      sx={{
        display: 'flex',
        gap: 0.5,
        px: 1.25,
        py: 0.5,
        borderRadius: 1.25,
        bgcolor: 'background.default',
        fontSize: '1.125rem',
        whiteSpace: 'nowrap',
      }}
    >
      {text} =
      {letters.map((letter, at) =>
        letter.differs ? (
          <Mark key={at} tone={tone}>
            {letter.text}
          </Mark>
        ) : (
          <span key={at}>{letter.text}</span>
        ),
      )}
    </Box>
  );
}

function Line({ label, pieces, language, tone }: LineProps): ReactNode {
  const near = pieces.find(({ letters }) => letters);
  return (
    <Box
      component="section"
      aria-label={label}
      sx={{ px: 2, py: 1.25, '& + &': { borderTop: 1, borderColor: 'divider' } }}
    >
      <Typography variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
        }}
      >
        <Typography
          lang={language}
          sx={{ fontSize: pieces.length > 12 ? '1.25rem' : '1.75rem', fontWeight: 700 }}
        >
          {pieces.map(({ text, differs }, at) =>
            differs ? (
              <Mark key={at} tone={tone}>
                {text}
              </Mark>
            ) : (
              text
            ),
          )}
        </Typography>
        {near && <Letters piece={near} tone={tone} />}
      </Box>
    </Box>
  );
}

interface Props {
  comparison: Comparison;
  language: Language;
  givenLabel: string;
  wantedLabel?: string;
}

/** An answer above the right one, with what differs marked in both. */
export function MarkedAnswer({ comparison, language, givenLabel, wantedLabel }: Props): ReactNode {
  const { t } = useWording();
  return (
    <Paper>
      <Line label={givenLabel} pieces={comparison.given} language={language} tone="error" />
      <Line
        label={wantedLabel ?? t('study.rightAnswer')}
        pieces={comparison.wanted}
        language={language}
        tone="success"
      />
    </Paper>
  );
}
