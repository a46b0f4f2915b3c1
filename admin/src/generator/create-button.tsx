import AddRounded from '@mui/icons-material/AddRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../providers/wording';
import type { Described, StoredRow } from './definition';
import { createPath } from './places';

interface CreateButtonProps<Row extends StoredRow> {
  resource: Described<Row>;
  parentId?: string;
  variant?: 'contained' | 'outlined';
}

export function CreateButton<Row extends StoredRow>({
  resource,
  parentId,
  variant = 'contained',
}: CreateButtonProps<Row>): ReactNode {
  const { t } = useWording();
  return (
    <Button
      variant={variant}
      startIcon={<AddRounded />}
      component={Link}
      to={createPath(resource, parentId)}
    >
      {t(`resources.${resource.name}.create`)}
    </Button>
  );
}
