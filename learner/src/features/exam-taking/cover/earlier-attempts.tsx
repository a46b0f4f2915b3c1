import type { AttemptSummary } from '@hangil/shared/exams/attempt';
import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { RowList } from '../../../components/row-list';
import { Tag } from '../../../components/tag';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { usePaths } from '../../../lib/exam/use-paths';

export function EarlierAttempts({ attempts }: { attempts: AttemptSummary[] }): ReactNode {
  const t = useNamespace('exams');
  const { formatDate } = useWording();
  const { result } = usePaths();
  if (attempts.length === 0) return null;
  return (
    <section>
      <Typography variant="h3" component="h2" sx={{ mb: 1 }}>
        {t('cover.earlier')}
      </Typography>
      <RowList>
        {attempts.map(({ id, submittedAt, mode, level, awaiting, score, maxScore }) => (
          <li key={id}>
            <ButtonBase
              component={Link}
              to={result(id)}
              sx={{
                display: 'flex',
                gap: 1,
                p: 1.5,
                pl: 2,
                '&.Mui-focusVisible': { outlineOffset: -4 },
              }}
            >
              <Box
                sx={{ flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}
              >
                {formatDate(submittedAt)}
                {mode === 'practice' && <Tag>{t('room.untimed')}</Tag>}
                {level && <Tag tone="success">{level}</Tag>}
                {awaiting > 0 && <Tag tone="warning">{t('cover.provisional')}</Tag>}
              </Box>
              <b>{t('cover.score', { score, maxScore })}</b>
              <ChevronRightRounded />
            </ButtonBase>
          </li>
        ))}
      </RowList>
    </section>
  );
}
