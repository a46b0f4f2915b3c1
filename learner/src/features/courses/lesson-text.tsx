import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { blocksOf, phrasesOf } from '@hangil/shared/language/text-blocks';
import { PhraseList } from './phrase-list';
import { withKorean } from './with-korean';

export function LessonText({ body }: { body: string }): ReactNode {
  return (
    <Box
      sx={{
        fontSize: '1.0625rem',
        fontWeight: 500,
        lineHeight: 1.7,
        '& > p, & > ul': { my: 1.5, whiteSpace: 'pre-line' },
        '& > ul': { pl: 3 },
        '& li::marker': { color: 'primary.ink' },
      }}
    >
      {blocksOf(body).map(({ kind, lines }, at) => {
        const phrases = kind === 'list' && phrasesOf(lines);
        if (phrases) return <PhraseList key={at} phrases={phrases} />;
        if (kind === 'list')
          return (
            <ul key={at}>
              {lines.map((line, item) => (
                <li key={item}>{withKorean(line)}</li>
              ))}
            </ul>
          );
        const text = withKorean(lines.join('\n'));
        return kind === 'heading' ? (
          <Typography key={at} variant="h2" sx={{ mt: 3 }}>
            {text}
          </Typography>
        ) : (
          <p key={at}>{text}</p>
        );
      })}
    </Box>
  );
}
