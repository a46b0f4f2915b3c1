import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MenuButton } from './menu-button';
import { saveFrom } from './save-from';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';

const FORMATS = ['xlsx', 'csv'] as const;

/** A plain link cannot carry the login, so the file is fetched first and saved from memory. */
function save(file: Blob, name: string): void {
  const url = URL.createObjectURL(file);
  saveFrom(url, name);
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

interface ExportMenuProps {
  /** The file's, without its ending. */
  name: string;
  fetchAs: (format: (typeof FORMATS)[number]) => Promise<Blob>;
}

export function ExportMenu({ name, fetchAs }: ExportMenuProps): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const { mutate, isPending } = useMutation({
    mutationFn: fetchAs,
    onSuccess: (file, format) => save(file, `${name}.${format}`),
    onError: toast.failed,
  });
  return (
    <MenuButton
      variant="outlined"
      aria-label={t('group.export')}
      title={t('group.export')}
      sx={{ flex: 'none', minWidth: 44, px: 0, ml: 'auto' }}
      loading={isPending}
      choices={FORMATS.map((format) => ({
        key: format,
        label: t(`group.${format}`),
        choose: () => mutate(format),
      }))}
    >
      <FileDownloadOutlined fontSize="small" />
    </MenuButton>
  );
}
