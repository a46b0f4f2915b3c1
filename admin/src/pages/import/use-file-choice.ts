import { MAX_IMPORT_BYTES } from '@hangil/shared/vocabulary/import';
import { useState } from 'react';
import { megabytes } from '../../components/megabytes';
import { useWording } from '../../providers/wording';

/** Passes on a chosen file, or says why it cannot be sent. */
export function useFileChoice(onFile: (file: File) => void): {
  take: (file: File) => Promise<void>;
  refusal: string | undefined;
} {
  const { t, formatNumber } = useWording();
  const [refusal, setRefusal] = useState<string>();

  async function take(file: File): Promise<void> {
    const { name, size, type } = file;
    if (size > MAX_IMPORT_BYTES) {
      const limit = megabytes(MAX_IMPORT_BYTES);
      setRefusal(t('import.tooLarge', { name, size: formatNumber(megabytes(size)), limit }));
      return;
    }
    try {
      // A copy, so that what is imported is what was previewed even if the file is saved again.
      onFile(new File([await file.arrayBuffer()], name, { type }));
    } catch {
      setRefusal(t('import.unreadable', { name }));
    }
  }

  return { take, refusal };
}
