import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Recording } from '../../../components/exam/recording';
import { gutter } from '../../../components/page';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import type { Bookmarks } from '../bookmarks';

interface Props {
  id: string;
  link: string;
  bookmarks?: Bookmarks;
}

/** Stands outside the question, so that it plays on as the learner moves. */
export function SectionRecording({ id, link, bookmarks }: Props): ReactNode {
  const t = useNamespace('exams');
  return (
    <Box sx={{ ...gutter, width: 1, maxWidth: 720, mx: 'auto', pt: 1.5 }}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
        {t('room.sectionRecording')}
      </Typography>
      <Recording
        link={link}
        label={t('room.sectionRecording')}
        startAt={Number(bookmarks?.read(id)) || 0}
        onProgress={(seconds) => bookmarks?.write(id, String(Math.floor(seconds)))}
      />
    </Box>
  );
}
