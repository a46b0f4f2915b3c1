import type { ExamDetails } from '@hangil/shared/exams/contract';
import EditRounded from '@mui/icons-material/EditRounded';
import HeadphonesRounded from '@mui/icons-material/HeadphonesRounded';
import MenuBookRounded from '@mui/icons-material/MenuBookRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconTile } from '../../../components/icon-tile';
import { RowList } from '../../../components/row-list';
import { useNamespace } from '../../../lib/i18n/use-namespace';

const ICONS = { listen: <HeadphonesRounded />, read: <MenuBookRounded />, write: <EditRounded /> };

export function ExamFacts({ exam }: { exam: ExamDetails }): ReactNode {
  const t = useNamespace('exams');
  const totals = [
    exam.blueprint,
    t('cover.minutes', { count: exam.duration }),
    t('cover.questions', { count: exam.questionCount }),
    t('paper.points', { count: exam.maxScore }),
  ];
  return (
    <RowList>
      <Box component="li" sx={{ px: 2, py: 1.5, fontWeight: 800 }}>
        {totals.filter(Boolean).join(' · ')}
      </Box>
      {exam.sections.map(({ name, skill, minutes, questionCount }, at) => (
        <Box
          component="li"
          key={at}
          sx={{ display: 'flex', alignItems: 'center', gap: 1.5, px: 2, py: 1 }}
        >
          <IconTile size={36}>{ICONS[skill]}</IconTile>
          <Box sx={{ flex: 1 }}>
            <Typography sx={{ fontWeight: 700 }}>{name}</Typography>
            {/* A beginner cannot yet read 듣기. */}
            {name !== t(`cover.skills.${skill}`) && (
              <Typography variant="body2" color="textSecondary">
                {t(`cover.skills.${skill}`)}
              </Typography>
            )}
          </Box>
          <Typography variant="body2" color="textSecondary">
            {t('cover.questions', { count: questionCount })}
            {minutes !== null && ` · ${t('cover.minutes', { count: minutes })}`}
          </Typography>
        </Box>
      ))}
    </RowList>
  );
}
