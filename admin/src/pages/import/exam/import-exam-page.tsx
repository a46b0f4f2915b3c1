import { Box, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTopOnStep } from '../../../components/focus';
import { Page } from '../../../components/page';
import { Panel } from '../../../components/panel';
import { UserText } from '../../../components/user-text';
import { useListOf } from '../../../generator/places';
import { useWording } from '../../../providers/wording';
import { ChooseSource } from '../choose-source';
import { ExamPreview } from './exam-preview';

const RULES = ['numbers', 'options', 'keys', 'passages', 'sheets'] as const;

function FormatGuide(): ReactNode {
  const { t } = useWording();
  return (
    <Panel title={t('imports.exam.guide')}>
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2 }}>
        <Box component="ul" sx={{ m: 0, pl: 2.5, '& li + li': { mt: 1 } }}>
          {RULES.map((rule) => (
            <li key={rule}>{t(`imports.exam.rules.${rule}`)}</li>
          ))}
        </Box>
        <Typography
          component="samp"
          sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default', whiteSpace: 'pre-wrap' }}
        >
          <UserText>{t('imports.exam.example')}</UserText>
        </Typography>
      </Box>
    </Panel>
  );
}

export function ImportExamPage(): ReactNode {
  const { t } = useWording();
  const [file, setFile] = useState<File>();
  const [pasted, setPasted] = useState('');
  const step = file ? 'preview' : 'choose';

  useTopOnStep(step);

  return (
    <Page
      title={t('imports.exam.title')}
      intro={t(file ? 'import.intro.preview' : 'imports.exam.intro')}
      back={useListOf('practice-exams')}
    >
      {file ? (
        <ExamPreview file={file} onBack={() => setFile(undefined)} />
      ) : (
        <>
          <ChooseSource kind="exam" pasted={pasted} onPaste={setPasted} onFile={setFile} />
          <Box sx={{ mt: 2 }}>
            <FormatGuide />
          </Box>
        </>
      )}
    </Page>
  );
}
