import { firstNumbers } from '@hangil/shared/exams/outline';
import { Alert, Box, Button } from '@mui/material';
import { useEventCallback } from '@mui/material/utils';
import { memo, type ReactNode } from 'react';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import type { Paper } from './use-paper';

interface JumpProps {
  id: string;
  text: string;
  label: string;
  jumpTo: Paper['jumpTo'];
}

const Jump = memo(function Jump({ id, text, label, jumpTo }: JumpProps): ReactNode {
  return (
    <Button
      variant="outlined"
      aria-label={label}
      onClick={() => jumpTo(id)}
      sx={{ minWidth: 44, '&&': { px: 1 } }}
    >
      {text}
    </Button>
  );
});

/** Whether the paper can be published, and a way to each part that keeps it from that. */
export function ProblemList({ paper }: { paper: Paper }): ReactNode {
  const { t } = useWording();
  const jumpTo = useEventCallback(paper.jumpTo);
  const { problems } = paper;
  const sections = paper.sections.value;
  if (sections.length === 0) return null;
  if (problems.size === 0)
    return (
      <Alert severity="success" role="note">
        {t('paper.ready')}
      </Alert>
    );

  const firsts = firstNumbers(sections);
  const groups = sections.map(({ id, name, questions }, index) => {
    const title = name || t('paper.section', { number: index + 1 });
    const parts = questions.map((question, at) => {
      const number = (firsts[index] ?? 1) + at;
      return { id: question.id, text: String(number), label: t('paper.goTo', { title, number }) };
    });
    const text = t('paper.settings');
    const all = [{ id, text, label: `${title}: ${text}` }, ...parts];
    return { id, title, jumps: all.filter((part) => problems.has(part.id)) };
  });
  return (
    <Alert
      role="note"
      icon={false}
      severity={[...problems.values()].some(({ refused }) => refused) ? 'error' : 'warning'}
    >
      <strong>{t('paper.problems', { count: problems.size })}</strong>
      <Box sx={{ maxHeight: 220, overflowY: 'auto' }}>
        {groups
          .filter(({ jumps }) => jumps.length > 0)
          .map(({ id, title, jumps }) => (
            <Box key={id} sx={{ mt: 1 }}>
              <UserText>{title}</UserText>
              <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, p: 0.5 }}>
                {jumps.map((jump) => (
                  <Jump key={jump.id} {...jump} jumpTo={jumpTo} />
                ))}
              </Box>
            </Box>
          ))}
      </Box>
    </Alert>
  );
}
