import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FileButton } from '../../components/file-button';
import { FileDrop } from '../../components/file-drop';
import { useWording } from '../../providers/wording';

export const LIST_FILES = '.xlsx,.csv,.tsv,.txt,text/*';

interface SourceDropProps {
  accept: string;
  onFile: (file: File) => void;
  /** What to know before choosing. */
  children: string;
}

export function SourceDrop({ accept, onFile, children }: SourceDropProps): ReactNode {
  const { t } = useWording();
  return (
    <FileDrop onFile={onFile}>
      <UploadFileOutlined color="primary" sx={{ fontSize: 40, mt: 2 }} />
      <Typography>{t('import.drop')}</Typography>
      <FileButton variant="contained" accept={accept} onFile={onFile}>
        {t('import.chooseFile')}
      </FileButton>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 2 }}>
        {children}
      </Typography>
    </FileDrop>
  );
}
