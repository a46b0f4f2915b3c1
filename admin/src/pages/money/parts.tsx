import type { ResourceName } from '@hangil/shared/resources';
import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Place } from '../../components/page';
import { pagePath, resourcePath } from '../../generator/places';
import { useWording } from '../../providers/wording';

export function useListOf(name: ResourceName): Place {
  const { t } = useWording();
  return { to: resourcePath(name), label: t(`resources.${name}.name`) };
}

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

/** Panels, two abreast where there is room. An alert among them takes the whole width. */
export function Panels({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
        alignItems: 'start',
        gap: 2,
        '& > [role=note]': { gridColumn: '1 / -1' },
      }}
    >
      {children}
    </Box>
  );
}
