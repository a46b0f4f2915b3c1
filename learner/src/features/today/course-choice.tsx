import type { CourseSummary } from '@hangil/shared/courses/contract';
import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';

interface Props {
  /** In the catalogue's order, so the first is the one to start with. */
  courses: CourseSummary[];
  /** Nothing else on the page asks to be done. */
  leads: boolean;
}

export function CourseChoice({ courses: [first, ...later], leads }: Props): ReactNode {
  const { t, language } = useWording();
  if (!first) return null;
  const { name, description } = groupText(first, language);
  return (
    <Paper
      component="section"
      aria-label={t('today.choice.title')}
      sx={{ display: 'grid', gap: 1, p: { xs: 2, sm: 3 } }}
    >
      <Typography component="h2" variant="body2" sx={{ fontWeight: 800, color: 'primary.ink' }}>
        {t('today.choice.title')}
      </Typography>
      <Typography variant="h2" component="p">
        {name}
      </Typography>
      {leads && description && <Typography color="textSecondary">{description}</Typography>}
      <Button
        variant={leads ? 'contained' : 'outlined'}
        size={leads ? 'large' : 'medium'}
        component={Link}
        to={`/courses/${first.id}`}
        sx={{ mt: 0.5 }}
      >
        {t('today.choice.open')}
      </Button>
      {later.length > 0 && (
        <Box sx={{ display: 'grid', mt: 1, mb: -1 }}>
          <Typography variant="body2" color="textSecondary">
            {t('today.choice.further')}
          </Typography>
          {later.map((course) => (
            <Button
              key={course.id}
              component={Link}
              to={`/courses/${course.id}`}
              endIcon={<ChevronRightRounded />}
              sx={{ justifyContent: 'space-between', mx: -1, px: 1, textAlign: 'left' }}
            >
              {groupText(course, language).name}
            </Button>
          ))}
        </Box>
      )}
    </Paper>
  );
}
