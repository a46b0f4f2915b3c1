import type { StatementOptions } from '@hangil/shared/billing/statement';
import { Alert, Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { NoReport, PreviewFailure } from '../import/preview-states';
import { usePreview } from '../import/use-preview';
import { bodyOf, ConfirmLines } from './confirm-lines';
import { StatementColumns } from './statement-columns';
import { UnreadLines } from './unread-lines';

export function StatementPreview({ file, onBack }: { file: File; onBack: () => void }): ReactNode {
  const { t } = useWording();
  const [options, setOptions] = useState<StatementOptions>({});
  const [mapping, setMapping] = useState(false);
  const preview = usePreview(
    ({ body: { sheet, columns }, signal }) =>
      api('POST /admin/bank-statements/preview', { file, body: { sheet, columns }, signal }),
    file,
    options,
    bodyOf,
  );
  const { report, error, updating } = preview;
  const another = t('statement.another');
  if (!report)
    return <NoReport preview={preview} name={file.name} backLabel={another} onBack={onBack} />;

  const missing = report.missing.map((role) => t(`statement.roles.${role}`)).join(', ');
  const showsColumns = mapping || missing !== '';
  return (
    <Stack useFlexGap spacing={2}>
      <PreviewFailure preview={preview} />
      {missing && <Alert severity="warning">{t('statement.missing', { missing })}</Alert>}
      <Stack direction="row" useFlexGap spacing={1} sx={{ flexWrap: 'wrap' }}>
        <Button variant="outlined" onClick={onBack}>
          {another}
        </Button>
        {!missing && (
          <Button aria-expanded={mapping} onClick={() => setMapping(!mapping)}>
            {t('statement.checkColumns')}
          </Button>
        )}
      </Stack>
      {(showsColumns || report.sheets.length > 1) && (
        <StatementColumns
          fileName={file.name}
          report={report}
          options={options}
          onChange={(next) => {
            setMapping(true);
            setOptions(next);
          }}
        />
      )}
      {report.problems.length > 0 && <UnreadLines problems={report.problems} />}
      {!missing && (
        <ConfirmLines
          key={JSON.stringify(options)}
          file={file}
          options={options}
          report={report}
          stale={updating || error !== null}
          onConfirmed={preview.retry}
        />
      )}
    </Stack>
  );
}
