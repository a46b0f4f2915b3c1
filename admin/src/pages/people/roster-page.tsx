import type { RecordOf } from '@hangil/shared/resources';
import type { RosterReport } from '@hangil/shared/users/roster';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useParams } from 'react-router';
import { ActionBar } from '../../components/action-bar';
import { useTopOnStep } from '../../components/focus';
import { Page, type Place } from '../../components/page';
import { MissingRecord } from '../../generator/missing-record';
import { pagePath, useListOf } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { ChooseSource } from '../import/choose-source';
import { RosterOutcomes } from './roster-outcomes';
import { RosterPreview } from './roster-preview';

/** With `classId` it only fills that class, and makes no accounts. */
function RosterSteps({ back, classId }: { back: Place; classId?: string }): ReactNode {
  const { t } = useWording();
  const [pasted, setPasted] = useState('');
  const [file, setFile] = useState<File>();
  const [report, setReport] = useState<RosterReport>();
  const step = report ? 'done' : file ? 'preview' : 'choose';
  useTopOnStep(step);
  return (
    <Page
      title={t('imports.roster.title')}
      intro={t(step === 'done' ? 'imports.roster.saved' : `import.intro.${step}`)}
      back={back}
    >
      {step === 'choose' && (
        <ChooseSource kind="roster" pasted={pasted} onPaste={setPasted} onFile={setFile} />
      )}
      {file && (
        <RosterPreview
          file={file}
          ownClassId={classId}
          onBack={() => setFile(undefined)}
          onImported={(done) => {
            setPasted('');
            setFile(undefined);
            setReport(done);
          }}
        />
      )}
      {report && (
        <>
          <RosterOutcomes report={report} />
          <ActionBar>
            <Button variant="contained" component={Link} to={back.to}>
              {t(classId ? 'imports.roster.openClass' : 'imports.roster.openUsers')}
            </Button>
            <Button onClick={() => setReport(undefined)}>{t('import.again')}</Button>
          </ActionBar>
        </>
      )}
    </Page>
  );
}

export function RosterPage(): ReactNode {
  return <RosterSteps back={useListOf('users')} />;
}

export function ClassRosterPage(): ReactNode {
  const { id = '' } = useParams();
  const { data, error, refetch } = useGetOne<RecordOf<'classes'>>('classes', { id });
  if (!data) return <MissingRecord name="classes" error={error} retry={refetch} />;
  return <RosterSteps back={{ to: pagePath('classes', id), label: data.name }} classId={id} />;
}
