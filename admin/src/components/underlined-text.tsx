import { piecesOf } from '@hangil/shared/exams/underline';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from './user-text';

export function UnderlinedText({ children }: { children: string }): ReactNode {
  return (
    <Box component="span" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {piecesOf(children).map(({ text, underlined }, at) => (
        <Box key={at} component={underlined ? 'u' : 'span'}>
          <UserText>{text}</UserText>
        </Box>
      ))}
    </Box>
  );
}
