import type { ShownPassage } from '@hangil/shared/exams/attempt';
import type { Language } from '@hangil/shared/language/languages';
import { Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { ExamPicture } from './exam-picture';
import { ExamSound } from './exam-sound';
import { ExamText } from './exam-text';

interface Props {
  passage: ShownPassage;
  language: Language;
  /** Shows its script too, as a review does. */
  transcript?: boolean;
}

/** What several questions share: an instruction, a text, a picture and a sound. */
export function Passage({ passage, language, transcript }: Props): ReactNode {
  const t = useNamespace('exams');
  return (
    <Paper
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: { xs: 2, sm: 3 } }}
    >
      {passage.instruction && (
        <Typography color="textSecondary" sx={{ fontWeight: 700 }}>
          <ExamText text={passage.instruction} language={language} />
        </Typography>
      )}
      <ExamSound key={passage.id} of={passage} language={language} transcript={transcript} />
      {passage.image && <ExamPicture link={passage.image} label={t('paper.passagePicture')} />}
      {passage.text && (
        <Typography sx={{ fontSize: '1.125rem', lineHeight: 1.8 }}>
          <ExamText text={passage.text} language={language} />
        </Typography>
      )}
    </Paper>
  );
}
