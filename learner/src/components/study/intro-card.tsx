import { Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { StudyItem } from '../../lib/study/deck';
import { GoOnButton } from './feedback';
import { StudyActions, StudyBody, Task } from './study-frame';

/** Teaches an item before anything is asked about it. */
export function IntroCard({ item, onDone }: { item: StudyItem; onDone: () => void }): ReactNode {
  const { t } = useWording();
  return (
    <>
      <StudyBody>
        <Task>{t(`study.new.${item.kind}`)}</Task>
        <Paper sx={{ p: { xs: 2, sm: 4 }, borderRadius: 3.5 }}>
          {item.details(item.kind === 'vocabulary')}
        </Paper>
      </StudyBody>
      <StudyActions>
        <GoOnButton onClick={onDone}>{t('study.gotIt')}</GoOnButton>
      </StudyActions>
    </>
  );
}
