import type { ArchiveRecord, Backups } from '@hangil/shared/backups/contract';
import DownloadRounded from '@mui/icons-material/DownloadRounded';
import { Box, IconButton, Tooltip, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Facts } from '../../../components/facts';
import { megabytes } from '../../../components/megabytes';
import { Panel } from '../../../components/panel';
import { RowList } from '../../../components/row-list';
import { saveFrom } from '../../../components/save-from';
import { Tag } from '../../../components/tag';
import { api } from '../../../providers/connection';
import { useToast } from '../../../providers/toast';
import { useWording } from '../../../providers/wording';

function ArchiveRow({ name, kind, madeAt, bytes, sameSecret }: ArchiveRecord): ReactNode {
  const { t, formatDateTime, formatNumber } = useWording();
  const toast = useToast();
  const { mutate, isPending } = useMutation({
    mutationFn: () => api('POST /admin/backups/{name}/link', { params: { name } }),
    onSuccess: ({ url }) => saveFrom(url, name),
    onError: toast.failed,
  });
  const [time, download] = [formatDateTime(madeAt), t('settings.backups.download')];
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 1.25 }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 700 }}>{time}</Typography>
        <Facts>
          <span>{t(`settings.backups.kinds.${kind}`)}</span>
          <span>{t('settings.backups.size', { size: formatNumber(megabytes(bytes)) })}</span>
          {sameSecret === false && <Tag tone="warning">{t('settings.backups.otherSecret')}</Tag>}
        </Facts>
      </Box>
      <Tooltip title={download} disableInteractive>
        <IconButton
          color="primary"
          aria-label={`${download}: ${time}`}
          onClick={() => isPending || mutate()}
        >
          <DownloadRounded />
        </IconButton>
      </Tooltip>
    </Box>
  );
}

export function ArchivesPanel({ archives, keep }: Backups): ReactNode {
  const { t } = useWording();
  const title = t('settings.backups.archives');
  return (
    <Panel title={title} hint={t('settings.backups.kept', { keep })}>
      {archives.length === 0 ? (
        <Typography>{t('settings.backups.none')}</Typography>
      ) : (
        <RowList label={title}>
          {archives.map((archive) => (
            <ArchiveRow key={archive.name} {...archive} />
          ))}
        </RowList>
      )}
    </Panel>
  );
}
