import type { ProfileChanges } from '@hangil/shared/users/profile';
import { queryOptions, useMutation, type UseMutationResult } from '@tanstack/react-query';
import { api } from '../../../lib/api';
import { userQuery } from '../../../lib/auth';
import { queryClient } from '../../../lib/query-client';
import { toast } from '../../../lib/toast';

export const profileQuery = queryOptions({
  queryKey: ['profile'],
  queryFn: () => api('GET /profile'),
  // The forms start from it, so it is never an old copy.
  gcTime: 0,
});

export async function saveProfile(body: ProfileChanges, saved: string): Promise<void> {
  const profile = await api('PUT /profile', { body });
  queryClient.setQueryData(profileQuery.queryKey, profile);
  void queryClient.invalidateQueries({ queryKey: userQuery.queryKey });
  toast.success(saved);
}

/** For a control that saves as soon as it is changed. */
export const useInstantSave = (saved: string): UseMutationResult<void, Error, ProfileChanges> =>
  useMutation({
    mutationFn: (body: ProfileChanges) => saveProfile(body, saved),
    // In turn, so that the last of two quick changes is the one that stays.
    scope: { id: 'profile' },
  });
