import type { Language } from '@hangil/shared/language/languages';
import type { RecordOf } from '@hangil/shared/resources';
import { ROSTER_COLUMNS, type RosterReport } from '@hangil/shared/users/roster';
import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Panel } from '../../components/panel';
import { RecordPicker } from '../../components/record-picker';
import { api } from '../../providers/connection';
import { refresh } from '../../providers/query-client';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { ColumnMapper } from '../import/column-mapper';
import { PreviewForm } from '../import/preview-form';
import { NoReport } from '../import/preview-states';
import { usePreview } from '../import/use-preview';
import { InvitationLanguage } from './invitation-language';
import { RosterOutcomes } from './roster-outcomes';

const FORMAT = {
  kind: 'roster',
  roles: ROSTER_COLUMNS.map((role) => [role, `imports.roster.roles.${role}`] as const),
  repeatable: ['ignore'],
} as const;

interface Choices {
  invite: boolean;
  classId?: string;
  sheet?: string;
  columns?: string[];
}

type Body = Partial<Record<keyof Choices | 'dryRun', string> & { language: Language }>;

const bodyOf = ({ invite, columns, ...choices }: Choices): Body => ({
  ...choices,
  invite: String(invite),
  columns: columns && JSON.stringify(columns),
});

interface RosterPreviewProps {
  file: File;
  ownClassId: string | undefined;
  onBack: () => void;
  onImported: (report: RosterReport) => void;
}

export function RosterPreview({
  file,
  ownClassId,
  onBack,
  onImported,
}: RosterPreviewProps): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const [choices, setChoices] = useState<Choices>({ invite: true });
  const [language, setLanguage] = useState<Language>();
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });
  const send = (request: { file: File; body: Body; signal?: AbortSignal }): Promise<RosterReport> =>
    ownClassId
      ? api('POST /admin/classes/{id}/roster', { ...request, params: { id: ownClassId } })
      : api('POST /admin/imports/roster', request);
  const preview = usePreview(send, file, choices, bodyOf);
  const importing = useMutation({
    mutationFn: () => send({ file, body: { ...bodyOf(choices), language } }),
    onSuccess: (report) => {
      onImported(report);
      void refresh('users', 'classes');
    },
    onError: toast.failed,
  });

  const { report } = preview;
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
  const count = report.created + report.updated;
  return (
    <PreviewForm
      preview={preview}
      importing={importing}
      action={t('imports.roster.run', { count })}
      ready={count > 0}
      onBack={onBack}
      outcome={<RosterOutcomes report={report} />}
      besideAction={
        report.problems.length > 0 && (
          <Typography
            variant="body2"
            color="error"
            sx={{ ml: 'auto', alignSelf: 'center', fontWeight: 700 }}
          >
            {t('import.rowsLeftOut', { count: report.problems.length })}
          </Typography>
        )
      }
    >
      <Panel
        title={t('imports.roster.invitations')}
        hint={t(ownClassId ? 'imports.roster.classHint' : 'imports.roster.accountsHint')}
      >
        <FormControlLabel
          label={t('imports.roster.invite')}
          control={
            <Checkbox checked={choices.invite} onChange={(_, invite) => choose({ invite })} />
          }
          sx={{ my: -1 }}
        />
        {choices.invite && (
          <InvitationLanguage value={language ?? report.language} onChange={setLanguage} />
        )}
        {!ownClassId && (
          <RecordPicker<RecordOf<'classes'>>
            resource="classes"
            label={t('imports.roster.class')}
            labelOf={({ name }) => name}
            value={choices.classId ?? ''}
            onChange={(classId) => choose({ classId: classId || undefined })}
          />
        )}
      </Panel>
      <ColumnMapper
        importer={FORMAT}
        fileName={file.name}
        report={report}
        choices={choices}
        onChange={choose}
      />
    </PreviewForm>
  );
}
