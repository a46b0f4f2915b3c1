import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../../providers/wording';

interface ImportButtonProps {
  groupId?: string;
  variant?: 'contained' | 'outlined';
}

export function ImportButton({ groupId, variant = 'outlined' }: ImportButtonProps): ReactNode {
  const { t } = useWording();
  return (
    <Button
      variant={variant}
      startIcon={<UploadFileOutlined />}
      component={Link}
      to={{ pathname: '/import-words', search: groupId && `?groupId=${groupId}` }}
    >
      {t('import.title')}
    </Button>
  );
}
