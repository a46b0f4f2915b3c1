import type { MediaKind } from '@hangil/shared/media/limits';
import type { RecordOf } from '@hangil/shared/resources';
import { useMutation } from '@tanstack/react-query';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { useRecordContext } from 'react-admin';
import { MediaField } from '../../components/media-field';
import { draftId } from '../../components/random';
import { type Upload, uploadMedia } from '../../components/upload-media';
import { type Bound, messageOf } from '../../generator/inputs/bound';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';

interface Known {
  url?: string;
  progress?: number;
  cancel?: () => void;
}

interface Uploads {
  about: (id: string) => Known;
  /** Resolves with why it failed, if it did. */
  start: (kind: MediaKind, file: File, field: Bound<string | null>) => Promise<string | undefined>;
}

const UploadsContext = createContext<Uploads | undefined>(undefined);

interface PaperUploadsProps {
  swap: (old: string, next: string | null) => void;
  children: ReactNode;
}

/**
 * A file may arrive after its question was closed or moved. So its field holds a stand-in id
 * meanwhile, which is then swapped for the real one, or for the former one if it fails.
 */
export function PaperUploads({ swap, children }: PaperUploadsProps): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const stored = useRecordContext<RecordOf<'practice-exams'>>()?.mediaUrls;
  const [known, setKnown] = useState<Record<string, Known>>({});
  const [running] = useState(() => new Set<AbortController>());
  const { mutateAsync } = useMutation({ mutationFn: (upload: Upload) => uploadMedia(upload, t) });
  useEffect(() => () => running.forEach((one) => one.abort()), [running]);

  const start: Uploads['start'] = async (kind, file, field) => {
    const [standIn, controller] = [draftId(), new AbortController()];
    const onProgress = (progress: number): void =>
      setKnown((all) => ({ ...all, [standIn]: { progress, cancel: () => controller.abort() } }));
    running.add(controller);
    onProgress(0);
    field.onChange(standIn);
    try {
      const { id, url } = await mutateAsync({ kind, file, onProgress, signal: controller.signal });
      setKnown((all) => ({ ...all, [id]: { url } }));
      swap(standIn, id);
      return undefined;
    } catch (error) {
      swap(standIn, field.value);
      if (controller.signal.aborted || !(error instanceof Error)) return undefined;
      toast.failed({
        message: t('paper.uploadFailed', { name: file.name, reason: error.message }),
      });
      return error.message;
    } finally {
      running.delete(controller);
    }
  };
  const about = (id: string): Known => known[id] ?? { url: stored?.[id] };
  return <UploadsContext value={{ about, start }}>{children}</UploadsContext>;
}

interface PaperMediaProps {
  kind: MediaKind;
  label: string;
  bound: Bound<string | null>;
}

export function PaperMedia({ bound, ...field }: PaperMediaProps): ReactNode {
  const uploads = useContext(UploadsContext);
  const [failure, setFailure] = useState<string>();
  const known = bound.value ? uploads?.about(bound.value) : undefined;
  return (
    <MediaField
      {...field}
      url={known?.url}
      progress={known?.progress}
      error={failure ?? messageOf(bound.error)}
      onFile={(file) => {
        setFailure(undefined);
        void uploads?.start(field.kind, file, bound).then(setFailure);
      }}
      onRemove={() => bound.onChange(null)}
      onCancel={known?.cancel}
    />
  );
}
