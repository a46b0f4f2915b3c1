import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router';
import { focusPage, Page } from '../../components/page';
import { useListPlace } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { words } from '../../resources/words';
import { ChooseSource } from './choose-source';
import { ImportPreview } from './import-preview';
import { ImportResult } from './import-result';

type Step =
  { name: 'choose' } | { name: 'preview'; file: File } | { name: 'done'; report: WordImportReport };

export function ImportPage(): ReactNode {
  const { t } = useWording();
  const [search] = useSearchParams();
  const groupId = search.get('groupId') ?? '';
  const group = useListPlace(words, { groupId });
  const [step, setStep] = useState<Step>({ name: 'choose' });
  const [pasted, setPasted] = useState('');

  useEffect(() => {
    scrollTo(0, 0);
    focusPage();
  }, [step.name]);

  return (
    <Page
      title={t('import.title')}
      intro={t(`import.intro.${step.name}`)}
      back={groupId ? group : undefined}
    >
      {step.name === 'choose' && (
        <ChooseSource
          pasted={pasted}
          onPaste={setPasted}
          onFile={(file) => setStep({ name: 'preview', file })}
        />
      )}
      {step.name === 'preview' && (
        <ImportPreview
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
        <ImportResult report={step.report} onAgain={() => setStep({ name: 'choose' })} />
      )}
    </Page>
  );
}
