import type { Importer, ImportReport } from './importer';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { Panel } from '../../components/panel';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { ColumnMapper } from './column-mapper';
import { Destination } from './destination';
import { bodyOf, firstChoices, hasDestination, type ImportChoices } from './import-choices';
import { OutcomeCounts } from './outcome-counts';
import { PreviewForm } from './preview-form';
import { NoReport } from './preview-states';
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
  const preview = usePreview(importer.send, file, choices, bodyOf);
  const { report } = preview;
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

  if (!report) {
    return (
      <NoReport
        preview={preview}
        name={file.name}
        backLabel={t('import.chooseAnother')}
        onBack={onBack}
      />
    );
  }

  const count = report.rows.length;
  return (
    <PreviewForm
      preview={preview}
      importing={importing}
      action={t(`imports.${importer.kind}.run`, { count })}
      ready={count > 0 && hasDestination(choices)}
      onBack={onBack}
      outcome={
        <Box ref={outcome} tabIndex={-1} sx={{ outline: 0 }}>
          <Panel title={t('import.check')}>
            <OutcomeCounts report={report} />
            <ReportTabs key={tabsKey} importer={importer} report={report} />
          </Panel>
        </Box>
      }
      besideAction={
        report.problems.length > 0 && (
          <Button onClick={showProblems} sx={{ ml: 'auto', px: 1, color: 'error.main' }}>
            {t('import.rowsLeftOut', { count: report.problems.length })}
          </Button>
        )
      }
    >
      <Destination importer={importer} report={report} choices={choices} onChange={choose} />
      <ColumnMapper
        importer={importer}
        fileName={file.name}
        report={report}
        choices={choices}
        onChange={choose}
      />
    </PreviewForm>
  );
}
