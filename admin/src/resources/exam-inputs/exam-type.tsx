import { CUSTOM_EXAM } from '@hangil/shared/exams/constants';
import type { RecordOf } from '@hangil/shared/resources';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList, type UseGetListHookValue } from 'react-admin';
import { SelectField } from '../../components/select-field';
import { UserText } from '../../components/user-text';
import type { FilterSelectProps, InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { useWording } from '../../providers/wording';

type Blueprint = RecordOf<'exam-blueprints'>;

export const useBlueprints = (): UseGetListHookValue<Blueprint> =>
  useGetList<Blueprint>('exam-blueprints', {
    sort: { field: 'name', order: 'ASC' },
    pagination: { page: 1, perPage: 100 },
  });

function useTypes(): (readonly [value: string, label: string])[] {
  const { t } = useWording();
  const { data = [] } = useBlueprints();
  return [...data.map(({ id, name }) => [id, name] as const), [CUSTOM_EXAM, t('paper.custom')]];
}

export function TypeName({ type }: { type: string }): ReactNode {
  const [, name = ''] = useTypes().find(([value]) => value === type) ?? [];
  return <UserText>{name}</UserText>;
}

export function TypeFilter({ options, ...select }: FilterSelectProps): ReactNode {
  return <SelectField {...select} options={[...options, ...useTypes()]} />;
}

export function TypeInput(props: InputProps): ReactNode {
  const { t } = useWording();
  const field = useTextField(props);
  const { error, refetch } = useBlueprints();
  const types = useTypes();
  const listed = types.some(([value]) => value === field.value);
  const standIn = [field.value, field.value ? '…' : t('form.choose')] as const;
  return (
    <>
      <SelectField {...field} options={listed ? types : [standIn, ...types]} />
      {error && (
        <Button color="error" onClick={() => void refetch()} sx={{ alignSelf: 'flex-start' }}>
          {t('resources.exam-blueprints.loadFailed')}. {t('action.retry')}
        </Button>
      )}
    </>
  );
}
