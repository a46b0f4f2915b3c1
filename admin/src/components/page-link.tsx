import type { ResourceName } from '@hangil/shared/resources';
import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { pagePath } from '../generator/places';

export function PageLink(props: {
  name: ResourceName;
  id: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Link component={RouterLink} to={pagePath(props.name, props.id)} sx={{ fontWeight: 700 }}>
      {props.children}
    </Link>
  );
}
