import { Box } from '@mui/material';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useCopy } from '../../lib/exam/media-copies';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { stopSpeaking } from '../../lib/speech';
import { RetryCallout } from '../retry-callout';

/** Only one thing is heard at a time. */
export function silenceAllBut(player?: HTMLAudioElement): void {
  stopSpeaking();
  for (const other of document.querySelectorAll('audio')) if (other !== player) other.pause();
}

interface Props {
  link: string;
  label: string;
  /** In seconds. */
  startAt?: number;
  onProgress?: (seconds: number) => void;
}

/** Give it a `key`: it stays with the file that it began with. */
export function Recording({ link, label, startAt = 0, onProgress }: Props): ReactNode {
  const t = useNamespace('exams');
  const best = useCopy(link);
  // A copy that arrives midway must not restart it.
  const [source, setSource] = useState({ address: best, from: startAt, tries: 0 });
  const [failedAt, setFailedAt] = useState<number>();

  function retry(from: number): void {
    setSource({ address: best, from, tries: source.tries + 1 });
    setFailedAt(undefined);
  }
  function onError({ currentTarget }: SyntheticEvent<HTMLAudioElement>): void {
    const reached = currentTarget.currentTime || source.from;
    if (best === source.address) setFailedAt(reached);
    else retry(reached);
  }

  if (failedAt !== undefined)
    return <RetryCallout retry={() => retry(failedAt)}>{t('sound.recordingFailed')}</RetryCallout>;
  return (
    <Box
      key={source.tries}
      component="audio"
      controls
      controlsList="nodownload"
      preload="metadata"
      aria-label={label}
      src={source.address}
      onLoadedMetadata={({ currentTarget }) => (currentTarget.currentTime = source.from)}
      onPlay={({ currentTarget }) => silenceAllBut(currentTarget)}
      onTimeUpdate={({ currentTarget }) => onProgress?.(currentTarget.currentTime)}
      onError={onError}
      sx={{ display: 'block', width: 1, height: 48 }}
    />
  );
}
