import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FileButton } from '../../components/file-button';
import { FileDrop } from '../../components/file-drop';
import { Panel } from '../../components/panel';
import { useWording } from '../../providers/wording';
import { useFileChoice } from '../import/use-file-choice';

export function ChooseStatement({ onFile }: { onFile: (file: File) => void }): ReactNode {
  const { t } = useWording();
  const { take, refusal } = useFileChoice(onFile);
  return (
    <Panel title={t('statement.upload')} hint={t('statement.uploadHint')}>
      {refusal && <Alert severity="error">{refusal}</Alert>}
      <FileDrop onFile={take}>
        <UploadFileOutlined color="primary" sx={{ fontSize: 40, mt: 2 }} />
        <Typography>{t('import.drop')}</Typography>
        <FileButton variant="contained" accept=".xlsx,.csv,.tsv,.txt,text/*" onFile={take}>
          {t('import.chooseFile')}
        </FileButton>
        <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
          {t('statement.overlap')}
        </Typography>
      </FileDrop>
    </Panel>
  );
}
