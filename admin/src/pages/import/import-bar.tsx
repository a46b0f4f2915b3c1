import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { ActionBar } from '../../components/action-bar';
import { useWording } from '../../providers/wording';
import type { Preview } from './use-preview';

interface ImportBarProps {
  preview: Preview<unknown>;
  importing: { isPending: boolean; mutate: () => void };
  label: string;
  /** Whether there is something to import, and nothing left to choose. */
  ready: boolean;
  onBack: () => void;
  /** Left out while the preview has failed, as it would speak of an earlier one. */
  children?: ReactNode;
}

export function ImportBar(props: ImportBarProps): ReactNode {
  const { preview, importing, label, ready, onBack, children } = props;
  const { t } = useWording();
  return (
    <ActionBar>
      <Button
        variant="contained"
        loading={preview.updating || importing.isPending}
        loadingPosition="start"
        disabled={Boolean(preview.error) || !ready}
        onClick={() => importing.mutate()}
      >
        {importing.isPending ? t('import.running') : label}
      </Button>
      <Button disabled={importing.isPending} onClick={onBack}>
        {t('action.back')}
      </Button>
      {!preview.error && children}
    </ActionBar>
  );
}
