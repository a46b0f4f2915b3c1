import type { OwnClass } from '@hangil/shared/classes/contract';
import GroupsRounded from '@mui/icons-material/GroupsRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { IconTile } from '../../components/icon-tile';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';

export function ClassHeading({ schoolClass }: { schoolClass: OwnClass }): ReactNode {
  const t = useNamespace('classes');
  const { common } = useWording();
  const { name, teacherName, language, description } = schoolClass;
  return (
    <div>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <IconTile tone="secondary">
          <GroupsRounded />
        </IconTile>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h2">{name}</Typography>
          <Typography variant="body2" color="textSecondary">
            {common.languages[language]}
            {teacherName && ` · ${t('teacher', { name: teacherName })}`}
          </Typography>
        </Box>
      </Box>
      {description && (
        <Typography color="textSecondary" sx={{ mt: 1, whiteSpace: 'pre-line' }}>
          {description}
        </Typography>
      )}
    </div>
  );
}
