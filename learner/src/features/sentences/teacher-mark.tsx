import { SENTENCE_POINTS } from '@hangil/shared/classes/constants';
import type { SentenceMark } from '@hangil/shared/classes/resources';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';

export function TeacherMark({ mark: { points, comment, at } }: { mark: SentenceMark }): ReactNode {
  const { t, formatDate } = useWording();
  return (
    <Box sx={{ mt: 1.25, px: 2, py: 1.25, borderRadius: 1.75, bgcolor: 'primary.soft' }}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'baseline',
          justifyContent: 'space-between',
          gap: 1,
          color: 'primary.ink',
        }}
      >
        <Typography variant="body2">{t('write.mark.by', { date: formatDate(at) })}</Typography>
        <Box component="b" sx={{ flex: 'none', fontSize: '1.25rem', fontWeight: 900 }}>
          {t('write.mark.score', { points, total: SENTENCE_POINTS })}
        </Box>
      </Box>
      {comment && <Typography sx={{ whiteSpace: 'pre-line' }}>{comment}</Typography>}
    </Box>
  );
}
