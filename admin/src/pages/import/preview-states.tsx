import { RequestError } from '@hangil/shared/http/request-error';
import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import { Alert, Button, Card } from '@mui/material';
import type { ReactNode } from 'react';
import { Loading, Notice } from '../../components/states';
import { useWording } from '../../providers/wording';
import type { Preview } from './use-preview';

/** Offered only where sending the same file again could help. */
function RetryButton({ preview: { error, retry } }: { preview: Preview<unknown> }): ReactNode {
  const { t } = useWording();
  if (!(error instanceof RequestError && error.transient)) return null;
  return (
    <Button variant="outlined" onClick={() => void retry()} sx={{ whiteSpace: 'nowrap' }}>
      {t('action.retry')}
    </Button>
  );
}

/** The latest choices could not be previewed. */
export function PreviewFailure({ preview }: { preview: Preview<unknown> }): ReactNode {
  return (
    preview.error && (
      <Alert severity="error" action={<RetryButton preview={preview} />}>
        {preview.error.message}
      </Alert>
    )
  );
}

interface NoReportProps {
  preview: Preview<unknown>;
  name: string;
  backLabel: string;
  onBack: () => void;
}

/** The file is still being read, or could not be. */
export function NoReport({ preview, name, backLabel, onBack }: NoReportProps): ReactNode {
  const { t } = useWording();
  return (
    <Card>
      {preview.error ? (
        <Notice
          icon={ErrorOutlineRounded}
          title={t('import.previewFailed', { name })}
          text={preview.error.message}
        >
          <Button variant="contained" onClick={onBack}>
            {backLabel}
          </Button>
          <RetryButton preview={preview} />
        </Notice>
      ) : (
        <Loading label={t('import.reading', { name })} />
      )}
    </Card>
  );
}
