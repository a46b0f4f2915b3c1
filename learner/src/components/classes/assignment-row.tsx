import type { OwnAssignment } from '@hangil/shared/classes/contract';
import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { isPending } from '../../lib/assignments';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { formatMoment } from '../../lib/moment';
import { IconTile } from '../icon-tile';
import { stretchedLink } from '../link-card';
import { ProgressBar } from '../progress-bar';
import { STEP_LOOKS } from '../step-kinds';
import { UnlockButton } from '../unlock-button';
import { WorkTags } from './work-tags';

function addressOf({ kind, contentId, state, classOnly, work }: OwnAssignment): string | null {
  const path = STEP_LOOKS[kind].path(contentId, null);
  if (kind === 'exam' && work.status === 'completed')
    return `${path}/result?attempt=${work.attemptId}&from=classes`;
  // A class's own exam has a cover that waits. Any other, if sat early, would not count.
  if (state === 'scheduled' && !classOnly) return null;
  return `${path}?from=classes`;
}

interface Props {
  assignment: OwnAssignment;
  /** Where the work of several classes is listed together. */
  withClass?: boolean;
}

export function AssignmentRow({ assignment, withClass }: Props): ReactNode {
  const t = useNamespace('classes');
  const { t: app, language } = useWording();
  const { kind, className, classOnly, note, dueAt, locked, work } = assignment;
  const { Icon, tone, counted } = STEP_LOOKS[kind];
  const name = assignment.translations.name[language] ?? assignment.name;
  const [to, pending] = [addressOf(assignment), isPending(assignment)];
  const what = classOnly ? t('work.classExam') : app(`steps.kinds.${kind}`);
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        display: 'flex',
        gap: 1.5,
        p: { xs: 1.5, sm: 2 },
        '& h3 a:focus-visible::after': { outlineOffset: -4 },
        '@media (hover: hover)': to ? { '&:hover': { bgcolor: 'background.default' } } : {},
      }}
    >
      <IconTile tone={tone} size={40}>
        <Icon />
      </IconTile>
      <Box sx={{ flex: 1, minWidth: 0, display: 'grid', justifyItems: 'start', gap: 0.5 }}>
        <Typography variant="h3">
          {to ? (
            <Link component={RouterLink} to={to} sx={stretchedLink}>
              {name}
            </Link>
          ) : (
            name
          )}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {withClass && `${className} · `}
          {what}
          <Box component="time" dateTime={dueAt} sx={{ display: 'block' }}>
            {t('work.due', { time: formatMoment(dueAt, language) })}
          </Box>
        </Typography>
        {note && (
          <Typography variant="body2" sx={{ whiteSpace: 'pre-line' }}>
            {note}
          </Typography>
        )}
        <WorkTags assignment={assignment} />
        {counted && work.status === 'inProgress' && (
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, width: 1, maxWidth: 420 }}>
            <ProgressBar
              share={work.total > 0 ? (work.score ?? 0) / work.total : 0}
              label={app('groups.progress')}
            />
            <Typography variant="body2" color="textSecondary">
              {app('today.plan.known', { known: work.score, total: work.total })}
            </Typography>
          </Box>
        )}
        {locked && pending && <UnlockButton language={assignment.language} variant="outlined" />}
      </Box>
      {to && <ChevronRightRounded sx={{ alignSelf: 'center', color: 'text.secondary' }} />}
    </Box>
  );
}
