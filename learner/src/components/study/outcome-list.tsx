import CancelRounded from '@mui/icons-material/CancelRounded';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { Deck } from '../../lib/study/deck';
import type { Outcome } from '../../lib/study/run';
import { RowList } from '../row-list';
import { SoundButton } from '../sound-button';
import { Explanation } from './feedback';

export function OutcomeList({ deck, outcomes }: { deck: Deck; outcomes: Outcome[] }): ReactNode {
  const { t } = useWording();
  return (
    <RowList>
      {outcomes.map(({ itemId, exercise, given, correct, notes }) => {
        const { term, sayable, meaning } = deck.item(itemId);
        const Mark = correct ? CheckCircleRounded : CancelRounded;
        return (
          <Box
            component="li"
            key={itemId}
            sx={{ display: 'flex', alignItems: 'center', gap: 1.5, px: 2, py: 1.25 }}
          >
            <Mark
              titleAccess={t(correct ? 'test.tabs.learned' : 'test.tabs.notLearned')}
              sx={{ color: correct ? 'success.ink' : 'error.ink' }}
            />
            <Box sx={{ flex: 1 }}>
              <Typography lang={term.language} sx={{ fontSize: '1.1875rem', fontWeight: 700 }}>
                {term.text}
              </Typography>
              <Typography lang={meaning.language} color="textSecondary">
                {meaning.text}
              </Typography>
              {exercise === 'write-sentence' ? (
                <Typography lang={term.language}>{given}</Typography>
              ) : (
                !correct &&
                exercise !== 'flashcard' && (
                  <Typography variant="body2" sx={{ color: 'error.ink' }}>
                    {given ? t('study.youAnswered', { given }) : t('study.skipped')}
                  </Typography>
                )
              )}
              <Box sx={{ '& p': { fontSize: '0.875rem' } }}>
                <Explanation notes={notes} />
              </Box>
            </Box>
            {sayable && <SoundButton sound={term} />}
          </Box>
        );
      })}
    </RowList>
  );
}
