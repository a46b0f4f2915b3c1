import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import { Box, Link, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import { type GroupDeck, MODES_OF } from '../../lib/study/deck';
import { linkCard, stretchedLink } from '../link-card';
import { ModeIcon } from './mode-icons';

export function ModeLinks({ deck }: { deck: GroupDeck }): ReactNode {
  const { t } = useWording();
  return MODES_OF[deck.kind].map((mode) => (
    <Paper key={mode} sx={{ ...linkCard, display: 'flex', alignItems: 'center', gap: 1.5, p: 1.5 }}>
      <ModeIcon mode={mode} />
      <Box sx={{ flex: 1 }}>
        <Typography variant="h3" component="p">
          <Link component={RouterLink} to={deck.pathOf(mode)} sx={stretchedLink}>
            {t(`modes.${mode}.name`)}
          </Link>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t(`modes.${mode}.short`)}
        </Typography>
      </Box>
      <ChevronRightRounded sx={{ color: 'text.secondary' }} />
    </Paper>
  ));
}
