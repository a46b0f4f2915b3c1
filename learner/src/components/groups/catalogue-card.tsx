import type { GroupSummary } from '@hangil/shared/content/schemas';
import { Box, Link, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';
import { IconTile } from '../icon-tile';
import { linkCard, stretchedLink } from '../link-card';
import { GroupTags } from './group-tags';

const LETTERS = { ko: '가', en: 'A', vi: 'Ă' };
const TONES = { beginner: 'primary', intermediate: 'secondary', advanced: 'info' } as const;

interface Props {
  /** A group or a course. */
  group: Omit<GroupSummary, 'kind' | 'itemCount'>;
  heading: 'h2' | 'h3';
  to: string;
  /** How much it holds. */
  size: string;
  icon?: ReactNode;
}

export function CatalogueCard({ group, heading, to, size, icon }: Props): ReactNode {
  const { language } = useWording();
  const { name, description } = groupText(group, language);
  return (
    <Paper
      component="li"
      sx={{
        ...linkCard,
        display: 'flex',
        flexDirection: 'column',
        gap: 1.5,
        p: { xs: 2, sm: 2.5 },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <IconTile tone={TONES[group.level]} size={52}>
          {icon ?? LETTERS[group.language]}
        </IconTile>
        <div>
          <Typography variant="h3" component={heading}>
            <Link component={RouterLink} to={to} sx={stretchedLink}>
              {name}
            </Link>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {size}
          </Typography>
        </div>
      </Box>
      {description && (
        <Typography
          color="textSecondary"
          sx={{
            display: '-webkit-box',
            WebkitBoxOrient: 'vertical',
            WebkitLineClamp: 2,
            overflow: 'hidden',
          }}
        >
          {description}
        </Typography>
      )}
      <Box sx={{ mt: 'auto' }}>
        <GroupTags group={group} />
      </Box>
    </Paper>
  );
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      component="ul"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(300px, 100%), 1fr))',
        gap: { xs: 1.5, sm: 2 },
        m: 0,
        p: 0,
      }}
    >
      {children}
    </Box>
  );
}
