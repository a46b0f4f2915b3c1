import type { ProposedLine } from '@hangil/shared/billing/statement';
import { timeText } from '@hangil/shared/language/time-text';
import { Box, Checkbox, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag, type TagTone } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';

const TONES: Record<ProposedLine['verdict'], TagTone> = {
  fits: 'success',
  waiting: 'success',
  suggested: 'info',
  short: 'warning',
  over: 'warning',
  twice: 'warning',
  late: 'warning',
  unknown: 'neutral',
  recorded: 'neutral',
};

interface StatementLineProps {
  proposal: ProposedLine;
  chosen: boolean;
  onChoose: (chosen: boolean) => void;
}

export function StatementLine({ proposal, chosen, onChoose }: StatementLineProps): ReactNode {
  const { line, at, timed, amount, note, reference, payer, verdict, order, action } = proposal;
  const { t, locale, formatMoney } = useWording();
  const place = t('statement.line', { line });
  // As on the statement, wherever the admin is.
  const when = timeText(at, locale, {
    timeZone: 'Asia/Ho_Chi_Minh',
    dateStyle: 'medium',
    timeStyle: timed ? 'short' : undefined,
  });
  const effect = action === 'pay' && order?.status === 'paid' ? 'link' : action;

  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: {
          xs: '44px minmax(0, 1fr)',
          md: '44px minmax(0, 3fr) minmax(0, 2fr)',
        },
        gap: 1,
        py: 1.5,
        ml: -1,
        alignItems: 'start',
        overflowWrap: 'anywhere',
      }}
    >
      <Box sx={{ gridRow: { xs: 'span 2', md: 'auto' }, mt: -1 }}>
        {action && (
          <Checkbox
            checked={chosen}
            onChange={(_, checked) => onChoose(checked)}
            slotProps={{ input: { 'aria-label': `${place}, ${formatMoney(amount)}` } }}
          />
        )}
      </Box>
      <div>
        <Typography sx={{ fontWeight: 800 }}>{formatMoney(amount)}</Typography>
        <Typography variant="body2">
          <UserText>{[note, payer].filter(Boolean).join(' · ')}</UserText>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {[place, when, reference].filter(Boolean).join(' · ')}
        </Typography>
      </div>
      <div>
        <Tag tone={TONES[verdict]}>{t(`statement.verdicts.${verdict}`)}</Tag>{' '}
        {proposal.unsigned && <Tag tone="error">{t('statement.unsigned')}</Tag>}
        {order && (
          <Typography variant="body2" sx={{ mt: 0.5 }}>
            <b>{order.code}</b> · {formatMoney(order.amount)} · <UserText>{order.learner}</UserText>
          </Typography>
        )}
        {effect && (
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.25 }}>
            {t(`statement.effects.${effect}`)}
          </Typography>
        )}
      </div>
    </Box>
  );
}
