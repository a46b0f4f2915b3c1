import { MAX_ROSTER_ROWS } from '@hangil/shared/users/roster';
import type { ImportKind } from './importer';
import { MAX_QUESTIONS } from '@hangil/shared/exams/constants';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@hangil/shared/vocabulary/import';
import { Alert, Box, Button, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { megabytes } from '../../components/megabytes';
import { Panel } from '../../components/panel';
import { useWording } from '../../providers/wording';
import { LIST_FILES, SourceDrop } from './source-drop';
import { useFileChoice } from './use-file-choice';

interface ChooseSourceProps {
  kind: ImportKind;
  pasted: string;
  onPaste: (text: string) => void;
  onFile: (file: File) => void;
}

export function ChooseSource({ kind, pasted, onPaste, onFile }: ChooseSourceProps): ReactNode {
  const { t, formatNumber } = useWording();
  const { take, refusal } = useFileChoice(onFile);
  const limit = megabytes(MAX_IMPORT_BYTES);

  return (
    <>
      {refusal && (
        <Alert severity="error" sx={{ mb: 2 }}>
          {refusal}
        </Alert>
      )}
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2 }}>
        <Panel title={t('import.fromFile')} hint={t(`imports.${kind}.formats`)}>
          <SourceDrop
            accept={kind === 'exam' ? `.docx,.gift,${LIST_FILES}` : LIST_FILES}
            onFile={take}
          >
            {kind === 'exam'
              ? t('imports.exam.limits', { limit, questions: MAX_QUESTIONS })
              : t('import.limits', {
                  limit,
                  rows: formatNumber(kind === 'roster' ? MAX_ROSTER_ROWS : MAX_IMPORT_ROWS),
                })}
          </SourceDrop>
        </Panel>
        <Panel title={t('import.fromText')} hint={t(`imports.${kind}.pasteHint`)}>
          <TextField
            multiline
            rows={8}
            value={pasted}
            placeholder={t(`imports.${kind}.pasteExample`)}
            onChange={({ target }) => onPaste(target.value)}
            slotProps={{ htmlInput: { 'aria-label': t('import.fromText'), spellCheck: false } }}
          />
          <Button
            variant={pasted.trim() ? 'contained' : 'outlined'}
            disabled={!pasted.trim()}
            onClick={() =>
              take(
                new File([pasted], `${t(`imports.${kind}.pastedName`)}.txt`, {
                  type: 'text/plain',
                }),
              )
            }
            sx={{ alignSelf: { sm: 'flex-start' } }}
          >
            {t('import.preview')}
          </Button>
        </Panel>
      </Box>
    </>
  );
}
