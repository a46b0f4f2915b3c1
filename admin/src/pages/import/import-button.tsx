import { IMPORT_PATHS } from './importer';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../../providers/wording';

interface ImportButtonProps {
  kind: keyof typeof IMPORT_PATHS;
  groupId?: string;
  variant?: 'contained' | 'outlined';
}

export function ImportButton({
  kind,
  groupId,
  variant = 'outlined',
}: ImportButtonProps): ReactNode {
  const { t } = useWording();
  return (
    <Button
      variant={variant}
      startIcon={<UploadFileOutlined />}
      component={Link}
      to={{ pathname: IMPORT_PATHS[kind], search: groupId && `?groupId=${groupId}` }}
    >
      {t(`imports.${kind}.title`)}
    </Button>
  );
}
