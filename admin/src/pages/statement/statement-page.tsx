import { type ReactNode, useState } from 'react';
import { useTopOnStep } from '../../components/focus';
import { Page } from '../../components/page';
import { useWording } from '../../providers/wording';
import { ChooseStatement } from './choose-statement';
import { StatementPreview } from './statement-preview';

export function StatementPage(): ReactNode {
  const { t } = useWording();
  const [file, setFile] = useState<File>();
  useTopOnStep(file);

  return (
    <Page title={t('statement.title')} intro={t('statement.intro')}>
      {file ? (
        <StatementPreview file={file} onBack={() => setFile(undefined)} />
      ) : (
        <ChooseStatement onFile={setFile} />
      )}
    </Page>
  );
}
