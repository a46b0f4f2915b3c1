import type { Forgetting } from '@hangil/shared/classes/teaching-contract';
import { explain } from '@hangil/shared/grading/explain';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';

interface SlipsProps {
  /** `text` is what was asked, where the card does not say so. */
  slips: (Forgetting['items'][number]['slips'][number] & { text?: string })[];
}

/** Wrong answers, each with the explanation that its learners were given. */
export function Slips({ slips }: SlipsProps): ReactNode {
  const { t, common } = useWording();
  if (slips.length === 0) return null;
  return (
    <Box component="ul" sx={{ display: 'grid', gap: 1, m: 0, p: 0, listStyle: 'none' }}>
      {slips.map(({ given, text, notes, learners }, at) => (
        <Box
          component="li"
          key={at}
          sx={{ p: 1.25, borderRadius: 1, bgcolor: 'background.default' }}
        >
          <Box
            sx={{
              display: 'flex',
              justifyContent: 'space-between',
              alignItems: 'baseline',
              gap: 1,
            }}
          >
            <Box sx={{ fontSize: '1.0625rem', fontWeight: 700, overflowWrap: 'anywhere' }}>
              <Box component="span" sx={{ color: 'error.main' }}>
                <span aria-hidden>✕ </span>
                <UserText>{given || t('forgetting.blank')}</UserText>
              </Box>
              {text && <UserText>{` → ${text}`}</UserText>}
            </Box>
            <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'nowrap' }}>
              {t('classes.memberCount', { count: learners })}
            </Typography>
          </Box>
          {notes.map((note) => (
            <Typography key={note.code} variant="body2" color="textSecondary">
              <UserText>{explain(note, common.notes)}</UserText>
            </Typography>
          ))}
        </Box>
      ))}
    </Box>
  );
}
