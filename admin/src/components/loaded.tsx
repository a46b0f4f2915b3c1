import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWording } from '../providers/wording';
import { Failed, Loading } from './states';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { t } = useWording();
  const { data, error, refetch } = query;
  if (error) return <Failed title={t('state.loadFailed')} error={error} retry={refetch} />;
  return data === undefined ? <Loading /> : children(data);
}
