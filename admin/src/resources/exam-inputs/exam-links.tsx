import type { RecordOf } from '@hangil/shared/resources';
import BarChartRounded from '@mui/icons-material/BarChartRounded';
import OpenInNewRounded from '@mui/icons-material/OpenInNewRounded';
import { Alert, Button, IconButton, Tooltip } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { resultsPath } from '../../pages/teaching/paths';
import { useWording } from '../../providers/wording';

interface ExamProps {
  record: RecordOf<'practice-exams'>;
}

export function ResultsIcon({ record: { id, name } }: ExamProps): ReactNode {
  const { t } = useWording();
  return (
    <Tooltip title={`${t('paper.results')}: ${name}`}>
      <IconButton component={Link} to={resultsPath(id)}>
        <BarChartRounded fontSize="small" />
      </IconButton>
    </Tooltip>
  );
}

export function ExamLinks({ record: { id } }: ExamProps): ReactNode {
  const { t } = useWording();
  return (
    <>
      <Tooltip describeChild title={t('paper.previewHint')}>
        <Button
          variant="outlined"
          startIcon={<OpenInNewRounded />}
          href={`/practice-tests/${id}/preview`}
          target="_blank"
        >
          {t('paper.preview')}
        </Button>
      </Tooltip>
      <Button
        variant="outlined"
        startIcon={<BarChartRounded />}
        component={Link}
        to={resultsPath(id)}
      >
        {t('paper.results')}
      </Button>
    </>
  );
}

export function VersionNotice({ record: { status, version } }: ExamProps): ReactNode {
  const { t } = useWording();
  return (
    status === 'published' && (
      <Alert severity="info" role="note" sx={{ mb: 2 }}>
        {t('paper.newVersion', { version, next: version + 1 })}
      </Alert>
    )
  );
}
