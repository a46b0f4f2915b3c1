import { useTopOnStep } from '../../components/focus';
import type { Described, StoredRow } from '../../generator/definition';
import type { Importer, ImportReport } from './importer';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { Page } from '../../components/page';
import { useListPlace } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { ChooseSource } from './choose-source';
import { ImportPreview } from './import-preview';
import { ImportResult } from './import-result';

type Step<Row> =
  | { name: 'choose' }
  | { name: 'preview'; file: File }
  | { name: 'done'; report: ImportReport<Row> };

interface ImportPageProps<Row, Item extends StoredRow> {
  importer: Importer<Row>;
  /** The resource that the rows become. */
  items: Described<Item>;
}

export function ImportPage<Row, Item extends StoredRow>({
  importer,
  items,
}: ImportPageProps<Row, Item>): ReactNode {
  const { kind } = importer;
  const { t } = useWording();
  const [search] = useSearchParams();
  const groupId = search.get('groupId') ?? '';
  const group = useListPlace(items, { groupId });
  const [step, setStep] = useState<Step<Row>>({ name: 'choose' });
  const [pasted, setPasted] = useState('');

  useTopOnStep(step.name);

  return (
    <Page
      title={t(`imports.${kind}.title`)}
      intro={t(step.name === 'done' ? `imports.${kind}.saved` : `import.intro.${step.name}`)}
      back={groupId ? group : undefined}
    >
      {step.name === 'choose' && (
        <ChooseSource
          kind={kind}
          pasted={pasted}
          onPaste={setPasted}
          onFile={(file) => setStep({ name: 'preview', file })}
        />
      )}
      {step.name === 'preview' && (
        <ImportPreview
          importer={importer}
          file={step.file}
          groupId={groupId}
          onBack={() => setStep({ name: 'choose' })}
          onImported={(report) => {
            setPasted('');
            setStep({ name: 'done', report });
          }}
        />
      )}
      {step.name === 'done' && (
        <ImportResult
          importer={importer}
          report={step.report}
          onAgain={() => setStep({ name: 'choose' })}
        />
      )}
    </Page>
  );
}
