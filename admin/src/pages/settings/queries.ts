import { queryOptions } from '@tanstack/react-query';
import { api } from '../../providers/connection';

export const secretsQuery = queryOptions({
  queryKey: ['settings', 'secrets'],
  queryFn: () => api('GET /system-settings/secrets'),
});

export const methodsQuery = queryOptions({
  queryKey: ['settings', 'methods'],
  queryFn: () => api('GET /payment-methods'),
});
