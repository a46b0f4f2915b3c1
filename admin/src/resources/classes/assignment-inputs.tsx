import { ASSIGNMENT_KINDS } from '@hangil/shared/classes/constants';
import type { RecordOf } from '@hangil/shared/resources';
import { Alert, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetOne } from 'react-admin';
import { type DeepPartialSkipArrayKey, useFormContext, useWatch } from 'react-hook-form';
import { groupsOf, useLookup } from '../../components/groups';
import { RecordPicker } from '../../components/record-picker';
import { SelectField } from '../../components/select-field';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { type Named, shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';

/** The form of a stored assignment holds its whole record. */
const useValues = (): DeepPartialSkipArrayKey<RecordOf<'assignments'>> =>
  useWatch<RecordOf<'assignments'>>();

function Fixed({ label, value = '' }: { label: string; value: string | undefined }): ReactNode {
  return (
    <TextField
      label={label}
      value={value}
      slotProps={{ input: { readOnly: true, sx: { bgcolor: 'action.hover' } } }}
    />
  );
}

export function ClassInput(props: InputProps): ReactNode {
  const { id, className } = useValues();
  const field = useTextField(props);
  if (id) return <Fixed label={props.label} value={className} />;
  return (
    <RecordPicker<RecordOf<'classes'>>
      {...field}
      resource="classes"
      filter={{ archived: false }}
      labelOf={({ name }) => name}
    />
  );
}

export function KindInput(props: InputProps): ReactNode {
  const { t } = useWording();
  const { setValue } = useFormContext();
  const { id } = useValues();
  const field = useTextField(props);
  return (
    <SelectField
      {...field}
      disabled={Boolean(id)}
      options={ASSIGNMENT_KINDS.map((kind) => [kind, t(`assigning.kinds.${kind}`)])}
      onChange={(kind) => {
        field.onChange(kind);
        setValue('contentId', null);
      }}
    />
  );
}

export function ContentInput(props: InputProps): ReactNode {
  const { t, common } = useWording();
  const {
    id,
    name = '',
    translations,
    classId,
    kind = 'vocabulary',
    contentId,
    classOnly,
  } = useValues();
  const { data: room } = useGetOne<RecordOf<'classes'>>(
    'classes',
    { id: classId },
    { enabled: Boolean(classId) },
  );
  const language = room?.language;
  const hint = language && t('assigning.offered', { language: common.languages[language] });
  const field = useTextField({ ...props, hint });
  const resource = kind === 'exam' ? 'practice-exams' : groupsOf(kind);
  const { record } = useLookup<Content>(resource, id ? undefined : contentId);
  const rule = kind !== 'exam' ? 'group' : (classOnly ?? record?.classOnly) ? 'classOnly' : 'exam';
  const unpaid = record && !record.free ? (room?.withoutPlan ?? 0) : 0;

  return (
    <>
      {id ? (
        <Fixed label={props.label} value={shownName({ name, translations })} />
      ) : (
        <RecordPicker<Content>
          key={kind}
          {...field}
          resource={resource}
          filter={{ language, status: 'published' }}
          sortBy="updatedAt"
          labelOf={(one) => shownName(one) + (one.classOnly ? ` · ${t('fields.classOnly')}` : '')}
        />
      )}
      {(id ?? record) && (
        <Alert severity="info" role="note">
          {t(`assigning.rules.${rule}`)}
        </Alert>
      )}
      {unpaid > 0 && (
        <Alert severity="warning" role="note">
          {t('assigning.needsPlan', { count: unpaid })}
        </Alert>
      )}
    </>
  );
}

interface Content extends Named {
  id: string;
  free: boolean;
  classOnly?: boolean;
}
