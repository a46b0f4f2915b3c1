import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { OUTCOME_LOOKS, type Reviewed } from './outcomes';

// Styled from here, once, rather than on each of a hundred buttons.
const sheet = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(48px, 1fr))',
  gap: 0.75,
  '& button': {
    display: 'grid',
    placeItems: 'center',
    minHeight: 48,
    p: 0.5,
    border: 0,
    borderRadius: 1.25,
    font: 'inherit',
    fontWeight: 800,
    lineHeight: 1.1,
    cursor: 'pointer',
  },
  '& svg': { fontSize: '1rem' },
  ...Object.fromEntries(
    Object.entries(OUTCOME_LOOKS).map(([outcome, { tone }]) => [
      `& .${outcome}`,
      { color: `${tone}.ink`, bgcolor: `${tone}.soft` },
    ]),
  ),
};

export function AnswerSheet({
  listed,
  onChoose,
}: {
  listed: Reviewed[];
  onChoose: (at: number) => void;
}): ReactNode {
  const t = useNamespace('exams');
  return (
    <Box sx={sheet}>
      {listed.map(({ question: { id, number }, review: { outcome } }, at) => {
        const { Icon } = OUTCOME_LOOKS[outcome];
        return (
          <button
            key={id}
            type="button"
            className={outcome}
            aria-label={`${t('paper.question', { number })}: ${t(`review.outcomes.${outcome}`)}`}
            onClick={() => onChoose(at)}
          >
            {number}
            <Icon />
          </button>
        );
      })}
    </Box>
  );
}
