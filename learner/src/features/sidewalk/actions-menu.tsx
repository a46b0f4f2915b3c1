import DeleteOutlineRounded from '@mui/icons-material/DeleteOutlineRounded';
import EditRounded from '@mui/icons-material/EditRounded';
import FlagRounded from '@mui/icons-material/FlagRounded';
import MoreHorizRounded from '@mui/icons-material/MoreHorizRounded';
import { MenuItem } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { MenuButton } from '../../components/menu-button';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { toast } from '../../lib/toast';
import { ReportDialog } from './report-dialog';
import { useLogin } from './use-login';

interface Props {
  kind: 'posts' | 'comments';
  target: { id: string; mine: boolean };
  /** Absent while the post is locked. */
  onEdit: (() => void) | undefined;
  onDeleted: () => void;
}

/** Edit and delete for one's own post or comment, and report for another's. */
export function ActionsMenu({ kind, target: { id, mine }, onEdit, onDeleted }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const asMember = useLogin(kind === 'comments' ? id : undefined);
  const [asking, setAsking] = useState<'delete' | 'report'>();
  const close = (): void => setAsking(undefined);
  const removal = useMutation({
    mutationFn: () => api(`DELETE /${kind}/{id}`, { params: { id } }),
    onSuccess() {
      toast.success(t(`delete.${kind}.done`));
      close();
      onDeleted();
    },
  });
  return (
    <>
      <MenuButton label={t(`actions.${kind}`)} face={<MoreHorizRounded />}>
        {mine && onEdit && (
          <MenuItem onClick={onEdit}>
            <EditRounded />
            {t('actions.edit')}
          </MenuItem>
        )}
        {mine ? (
          <MenuItem onClick={() => setAsking('delete')}>
            <DeleteOutlineRounded />
            {t('actions.delete')}
          </MenuItem>
        ) : (
          <MenuItem onClick={() => asMember(() => setAsking('report'))}>
            <FlagRounded />
            {t('actions.report')}
          </MenuItem>
        )}
      </MenuButton>
      {asking === 'report' && <ReportDialog kind={kind} id={id} onClose={close} />}
      {asking === 'delete' && (
        <ConfirmDialog
          title={t(`delete.${kind}.title`)}
          text={t(`delete.${kind}.text`)}
          keep={t('delete.keep')}
          confirm={t('actions.delete')}
          busy={removal.isPending}
          onConfirm={() => removal.mutate()}
          onClose={close}
        />
      )}
    </>
  );
}
