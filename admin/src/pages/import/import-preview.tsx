import { RequestError } from '@hangil/shared/http/request-error';
import type { Importer, ImportReport } from './importer';
import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import { Alert, Box, Button, Card, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { ActionBar } from '../../components/action-bar';
import { Panel } from '../../components/panel';
import { Loading, Notice } from '../../components/states';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { ColumnMapper } from './column-mapper';
import { Destination } from './destination';
import { bodyOf, firstChoices, hasDestination, type ImportChoices } from './import-choices';
import { OutcomeCounts } from './outcome-counts';
import { ReportTabs } from './report-tabs';
import { usePreview } from './use-preview';

interface ImportPreviewProps<Row> {
  importer: Importer<Row>;
  file: File;
  groupId: string;
  onBack: () => void;
  onImported: (report: ImportReport<Row>) => void;
}

export function ImportPreview<Row>(props: ImportPreviewProps<Row>): ReactNode {
  const { importer, file, groupId, onBack, onImported } = props;
  const { t } = useWording();
  const toast = useToast();
  const [choices, setChoices] = useState(() => firstChoices(file, groupId));
  const { report, updating, error, retry } = usePreview(importer, file, choices);
  const choose = (changes: Partial<ImportChoices>): void => setChoices({ ...choices, ...changes });
  const outcome = useRef<HTMLDivElement>(null);
  // Each press of the button for rows left out starts the tabs afresh, which is on the problems.
  const [tabsKey, setTabsKey] = useState(0);
  const showProblems = (): void => {
    setTabsKey(tabsKey + 1);
    outcome.current?.focus({ preventScroll: true });
    outcome.current?.scrollIntoView();
  };
  const importing = useMutation({
    mutationFn: () => importer.send({ file, body: bodyOf(choices) }),
    onSuccess: onImported,
    onError: toast.failed,
  });

  const retryButton = error instanceof RequestError && error.transient && (
    <Button variant="outlined" onClick={() => void retry()} sx={{ whiteSpace: 'nowrap' }}>
      {t('action.retry')}
    </Button>
  );
  if (!report) {
    return (
      <Card>
        {error ? (
          <Notice
            icon={ErrorOutlineRounded}
            title={t('import.previewFailed', { name: file.name })}
            text={error.message}
          >
            <Button variant="contained" onClick={onBack}>
              {t('import.chooseAnother')}
            </Button>
            {retryButton}
          </Notice>
        ) : (
          <Loading label={t('import.reading', { name: file.name })} />
        )}
      </Card>
    );
  }

  const count = report.rows.length;
  return (
    <>
      <Stack spacing={2} inert={importing.isPending}>
        <Destination importer={importer} report={report} choices={choices} onChange={choose} />
        <ColumnMapper
          importer={importer}
          fileName={file.name}
          report={report}
          choices={choices}
          onChange={choose}
        />
        {error ? (
          <Alert severity="error" action={retryButton}>
            {error.message}
          </Alert>
        ) : (
          <Box ref={outcome} tabIndex={-1} sx={{ outline: 0 }}>
            <Panel title={t('import.check')}>
              <OutcomeCounts report={report} />
              <ReportTabs key={tabsKey} importer={importer} report={report} />
            </Panel>
          </Box>
        )}
      </Stack>
      <ActionBar>
        <Button
          variant="contained"
          loading={updating || importing.isPending}
          loadingPosition="start"
          disabled={Boolean(error) || count === 0 || !hasDestination(choices)}
          onClick={() => importing.mutate()}
        >
          {t(importing.isPending ? 'import.running' : `imports.${importer.kind}.run`, { count })}
        </Button>
        <Button disabled={importing.isPending} onClick={onBack}>
          {t('action.back')}
        </Button>
        {!error && report.problems.length > 0 && (
          <Button onClick={showProblems} sx={{ ml: 'auto', px: 1, color: 'error.main' }}>
            {t('import.rowsLeftOut', { count: report.problems.length })}
          </Button>
        )}
      </ActionBar>
    </>
  );
}
