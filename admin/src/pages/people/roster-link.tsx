import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../../providers/wording';
import { IMPORT_PATHS } from '../import/importer';

export function RosterLink(): ReactNode {
  const { t } = useWording();
  return (
    <Button
      variant="outlined"
      startIcon={<UploadFileOutlined />}
      component={Link}
      to={IMPORT_PATHS.roster}
    >
      {t('imports.roster.title')}
    </Button>
  );
}
