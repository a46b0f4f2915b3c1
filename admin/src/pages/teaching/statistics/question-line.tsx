import { FEWEST_TO_CORRELATE } from '@hangil/shared/exams/statistics';
import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Bar } from '../../../components/bar';
import { Tag } from '../../../components/tag';
import { UnderlinedText } from '../../../components/underlined-text';
import { useWording } from '../../../providers/wording';
import { QuestionName } from '../labels';
import { optionMark } from '../paper-parts';
import { difficultyOf, type QuestionFigures, separationOf, suspicionOf } from './verdicts';

interface LineProps {
  question: QuestionFigures;
  learners: number;
}

const SEPARATION_COLOURS = {
  reversed: 'error.main',
  weak: 'warning.main',
  fair: 'success.main',
  good: 'success.main',
};

function Measures({ question: { facility, discrimination }, learners }: LineProps): ReactNode {
  const { t, formatNumber } = useWording();
  const note = (text: string): ReactNode => (
    <Typography variant="body2" color="textSecondary">
      {text}
    </Typography>
  );
  if (facility === null) return note(t('statistics.unmarked'));
  const separation = separationOf(discrimination ?? 0, learners);
  return (
    <>
      <Bar
        label={<b>{t(`statistics.difficulty.${difficultyOf(facility)}`)}</b>}
        figure={t('statistics.earned', { percent: Math.round(facility * 100) })}
        share={facility}
        colour="primary.main"
      />
      {discrimination === null ? (
        learners >= FEWEST_TO_CORRELATE && note(t('statistics.noSpread'))
      ) : (
        <Bar
          label={<b>{t(`statistics.separation.${separation}`)}</b>}
          figure={formatNumber(Number(discrimination.toFixed(2)) + 0)}
          share={separation === 'reversed' ? -discrimination : Math.max(0, discrimination)}
          colour={SEPARATION_COLOURS[separation]}
        />
      )}
    </>
  );
}

function Choices({ question: { options, unanswered }, learners }: LineProps): ReactNode {
  const { t, formatNumber } = useWording();
  return (
    <>
      {options.map(({ text, correct, chosen }, at) => (
        <Bar
          key={at}
          label={
            <>
              {optionMark(at)} <UnderlinedText>{text}</UnderlinedText>{' '}
              {correct && <Tag tone="success">{t('paper.key')}</Tag>}
            </>
          }
          figure={formatNumber(chosen)}
          share={chosen / learners}
          colour={correct ? 'success.main' : 'text.secondary'}
        />
      ))}
      {unanswered > 0 && (
        <Bar
          label={t('attempt.outcomes.unanswered')}
          figure={formatNumber(unanswered)}
          share={unanswered / learners}
          colour="text.secondary"
        />
      )}
    </>
  );
}

export function QuestionLine(props: LineProps): ReactNode {
  const { t } = useWording();
  const suspicion = suspicionOf(props.question, props.learners);
  return (
    <Box
      component="li"
      sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: '12px 40px', py: 2.5 }}
    >
      <Stack spacing={1.25} sx={{ minWidth: 0 }}>
        <QuestionName question={props.question} />
        <Measures {...props} />
      </Stack>
      <Stack spacing={0.75} sx={{ minWidth: 0 }}>
        <Choices {...props} />
      </Stack>
      {suspicion && (
        <Alert severity="warning" role="note" sx={{ gridColumn: '1 / -1' }}>
          {t(`statistics.suspect.${suspicion.why}`, {
            option: suspicion.why === 'rival' ? optionMark(suspicion.option) : '',
          })}
        </Alert>
      )}
    </Box>
  );
}
