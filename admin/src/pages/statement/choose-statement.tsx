import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { useWording } from '../../providers/wording';
import { LIST_FILES, SourceDrop } from '../import/source-drop';
import { useFileChoice } from '../import/use-file-choice';

export function ChooseStatement({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const { t } = useWording();
  const { take, refusal } = useFileChoice(onFile);
  return (
    <Panel title={t('statement.upload')} hint={t('statement.uploadHint')}>
      {refusal && <Alert severity="error">{refusal}</Alert>}
      <SourceDrop accept={LIST_FILES} onFile={take}>
        {t('statement.overlap')}
      </SourceDrop>
    </Panel>
  );
}
