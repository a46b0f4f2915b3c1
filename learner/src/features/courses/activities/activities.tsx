import type { Activity } from '@hangil/shared/courses/activities';
import { pickText } from '@hangil/shared/language/languages';
import ExtensionRounded from '@mui/icons-material/ExtensionRounded';
import GridViewRounded from '@mui/icons-material/GridViewRounded';
import HeadphonesRounded from '@mui/icons-material/HeadphonesRounded';
import KeyboardRounded from '@mui/icons-material/KeyboardRounded';
import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { IconTile } from '../../../components/icon-tile';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { stopSpeaking } from '../../../lib/speech';
import { withKorean } from '../with-korean';
import { Builder } from './builder';
import { Chart } from './chart';
import type { Turn } from './drill';
import { Listening } from './listening';
import { Typing } from './typing';

const ICONS = {
  chart: <GridViewRounded />,
  builder: <ExtensionRounded />,
  listening: <HeadphonesRounded />,
  typing: <KeyboardRounded />,
};

function bodyOf(activity: Activity, turn: Turn): ReactNode {
  if (activity.kind === 'chart') return <Chart {...activity} />;
  if (activity.kind === 'builder') return <Builder {...activity} />;
  if (activity.kind === 'listening') return <Listening sets={activity.sets} turn={turn} />;
  return <Typing texts={activity.texts} turn={turn} />;
}

export function Activities({ activities }: { activities: Activity[] }): ReactNode {
  const { language } = useWording();
  const t = useNamespace('courses');
  const id = useId();
  // Drills take the voice, the focus and the number keys, so one runs at a time.
  const [running, setRunning] = useState<number>();
  useEffect(() => stopSpeaking, []);

  return activities.map((activity, at) => (
    <Paper
      key={at}
      component="section"
      aria-labelledby={`${id}-${at}`}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 1.5,
        mt: 2.5,
        p: { xs: 2, sm: 3 },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <IconTile size={40}>{ICONS[activity.kind]}</IconTile>
        <Typography id={`${id}-${at}`} variant="h3" component="h2">
          {withKorean(
            pickText(activity.title ?? {}, language)?.text ?? t(`${activity.kind}.title`),
          )}
        </Typography>
      </Box>
      {bodyOf(activity, { mine: running === at, take: () => setRunning(at) })}
    </Paper>
  ));
}
