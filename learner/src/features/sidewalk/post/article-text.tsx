import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const typography = {
  fontSize: '1.0625rem',
  lineHeight: 1.7,
  '& p, & ul, & ol, & blockquote, & pre': { mt: 0, mb: 2 },
  '& h2': { typography: 'h2', mt: 3.5, mb: 1 },
  '& h3, & h4': { typography: 'h3', mt: 3, mb: 1 },
  '& ul, & ol': { pl: 3 },
  '& li > p': { mb: 0.5 },
  '& a': { color: 'primary.ink', fontWeight: 700, textUnderlineOffset: 3 },
  '& img': { display: 'block', maxWidth: 1, height: 'auto', mx: 'auto', my: 2, borderRadius: 1.5 },
  '& blockquote': { mx: 0, pl: 2, borderLeft: 4, borderColor: 'primary.ink' },
  '& code, & pre': { px: 0.5, borderRadius: 0.5, fontSize: '0.9375rem', bgcolor: 'action.hover' },
  '& pre': { p: 1.5, whiteSpace: 'pre-wrap', '& code': { p: 0, bgcolor: 'transparent' } },
  '& mark': { color: 'warning.ink', bgcolor: 'warning.soft' },
  '& hr': { my: 3, border: 0, borderTop: 1, borderColor: 'divider' },
};

/** Only for an article's `html`, which staff wrote and the server has sanitised. */
export function ArticleText({ html }: { html: string }): ReactNode {
  // oxlint-disable-next-line react/no-danger -- sanitised when it was saved, and never what a member wrote
  return <Box sx={typography} dangerouslySetInnerHTML={{ __html: html }} />;
}
