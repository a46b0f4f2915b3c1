import AddRounded from '@mui/icons-material/AddRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../providers/wording';
import { allows } from './contract';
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
  const { name } = resource;
  if (!allows(name, 'create')) return null;
  return (
    <Button
      variant={variant}
      startIcon={<AddRounded />}
      component={Link}
      to={createPath(resource, parentId)}
    >
      {t(`resources.${name}.create`)}
    </Button>
  );
}
