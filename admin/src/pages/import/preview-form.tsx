import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { ActionBar } from '../../components/action-bar';
import { useWording } from '../../providers/wording';
import { PreviewFailure } from './preview-states';
import type { Preview } from './use-preview';

interface PreviewFormProps {
  preview: Preview<unknown>;
  importing: { isPending: boolean; mutate: () => void };
  /** The label of the button that imports. */
  action: string;
  /** Whether there is something to import, and nothing left to choose. */
  ready: boolean;
  /** These two are left out while the preview has failed, as they would speak of an earlier one. */
  outcome: ReactNode;
  besideAction?: ReactNode;
  onBack: () => void;
  /** The panels of choices. */
  children: ReactNode;
}

/** The choices for a file, what they would import, and the button that does it. */
export function PreviewForm(props: PreviewFormProps): ReactNode {
  const { preview, importing, action, ready, outcome, besideAction, onBack, children } = props;
  const { t } = useWording();
  return (
    <>
      <Stack spacing={2} inert={importing.isPending}>
        {children}
        {preview.error ? <PreviewFailure preview={preview} /> : outcome}
      </Stack>
      <ActionBar>
        <Button
          variant="contained"
          loading={preview.updating || importing.isPending}
          loadingPosition="start"
          disabled={Boolean(preview.error) || !ready}
          onClick={() => importing.mutate()}
        >
          {importing.isPending ? t('import.running') : action}
        </Button>
        <Button disabled={importing.isPending} onClick={onBack}>
          {t('action.back')}
        </Button>
        {!preview.error && besideAction}
      </ActionBar>
    </>
  );
}
