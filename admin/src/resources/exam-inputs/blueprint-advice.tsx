import type { Section } from '@hangil/shared/exams/paper';
import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import { differencesFrom, layOut } from './blueprint-fit';
import { useBlueprints } from './exam-type';
import type { Paper } from './use-paper';

const isEmpty = ({ questions, passages, audioId }: Section): boolean =>
  questions.length + passages.length === 0 && !audioId;

/** Offers the blueprint's layout to an empty paper, and tells any other how it differs. */
export function BlueprintAdvice({ paper }: { paper: Paper }): ReactNode {
  const { t, formatNumber } = useWording();
  const [type, duration] = useWatch<
    { type?: string; duration?: number | null },
    ['type', 'duration']
  >({ name: ['type', 'duration'] });
  const blueprint = useBlueprints().data?.find(({ id }) => id === type);
  if (!blueprint) return null;
  const { name, sections: plan } = blueprint;

  function accept(): void {
    const sections = layOut(plan);
    paper.sections.onChange(sections);
    const first = sections[0]?.questions[0];
    if (first) paper.jumpTo(first.id);
  }

  if (paper.sections.value.every(isEmpty)) {
    const count = plan.reduce((sum, { questions }) => sum + questions, 0);
    return (
      <Alert severity="info" role="note" icon={false}>
        <p style={{ marginTop: 0 }}>{t('paper.layOutOffer', { name })}</p>
        <Button variant="contained" onClick={accept}>
          {t('paper.layOut', { count })}
        </Button>
      </Alert>
    );
  }

  const differences = differencesFrom(plan, paper.sections.value, duration ?? 0);
  return (
    <Alert severity="info" role="note" icon={false}>
      {t(differences.length > 0 ? 'paper.differs' : 'paper.matches', { name })}
      <Box component="ul" sx={{ my: 0.5, pl: 2.5, '&:empty': { display: 'none' } }}>
        {differences.map(({ what, name: section, actual, planned }, at) => (
          <li key={at}>
            <UserText>
              {t(`paper.differences.${what}`, {
                name: section || t('paper.unnamed'),
                actual: formatNumber(actual),
                planned: formatNumber(planned),
              })}
            </UserText>
          </li>
        ))}
      </Box>
    </Alert>
  );
}
