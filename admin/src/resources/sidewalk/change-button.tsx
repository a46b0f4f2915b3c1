import type { InputOf, ResourceName } from '@hangil/shared/resources';
import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { focusPageIfLost } from '../../components/focus';
import { dataProvider } from '../../providers/data-provider';
import { refresh } from '../../providers/query-client';
import { useToast } from '../../providers/toast';
import { type Messages, useWording } from '../../providers/wording';

const MODERATED = [
  'posts',
  'comments',
  'abuse-reports',
  'blog',
  'reviews',
] satisfies ResourceName[];

/** One decision reaches several lists: hiding a post also closes its reports. */
export const refreshModerated = (): Promise<void> => refresh(...MODERATED);

interface ChangeButtonProps<Name extends ResourceName> extends Pick<ButtonProps, 'variant'> {
  name: keyof Messages['changes'];
  resource: Name;
  id: string;
  data: Partial<InputOf<Name>> & object;
}

/** Makes a change at once, since each can be taken back. */
export function ChangeButton<Name extends ResourceName>(props: ChangeButtonProps<Name>): ReactNode {
  const { name, resource, id, data, variant = 'outlined' } = props;
  const { t } = useWording();
  const toast = useToast();
  const { mutate, isPending } = useMutation({
    mutationFn: () => dataProvider.update(resource, { id, data, previousData: { id } }),
    onSuccess: () => toast.done(t(`changes.${name}.done`)),
    onError: toast.failed,
    // A refusal usually means that the record has changed, so it is read again too.
    onSettled: async () => {
      await refreshModerated();
      focusPageIfLost();
    },
  });
  return (
    // Not `disabled`, which would drop the keyboard's focus.
    <Button variant={variant} onClick={() => isPending || mutate()} sx={{ flex: 'none' }}>
      {t(`changes.${name}.action`)}
    </Button>
  );
}
