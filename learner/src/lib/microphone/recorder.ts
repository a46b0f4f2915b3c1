import type { Trouble } from './recognition';

export interface Recording {
  /** Releases the microphone. The sound stays in this tab's memory, and is never sent. */
  stop: () => Promise<Blob | undefined>;
}

/** A phone gives its microphone to one listener at a time, and recognition would hear nothing. */
export const canRecordWhileRecognising = (): boolean =>
  !/Android|iPhone|iPad/.test(navigator.userAgent);

/** A recording that ends within its first moments is a header alone, which no player opens. */
async function holdsSound(recorded: Blob): Promise<boolean> {
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await recorded.arrayBuffer());
    return true;
  } catch {
    return false;
  }
}

export async function startRecording(): Promise<Recording | Trouble> {
  // Over plain HTTP a browser offers no microphone at all.
  if (!navigator.mediaDevices) return 'denied';
  if (typeof MediaRecorder === 'undefined') return 'noMicrophone';
  let stream: MediaStream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  } catch (error) {
    return error instanceof DOMException && /NotAllowed|Security/.test(error.name)
      ? 'denied'
      : 'noMicrophone';
  }

  const recorder = new MediaRecorder(stream);
  const ended = new Promise<Blob | undefined>((resolve) => {
    recorder.addEventListener('dataavailable', ({ data }) => resolve(data));
    recorder.addEventListener('stop', () => resolve(undefined));
  });
  recorder.start();
  return {
    async stop() {
      if (recorder.state !== 'inactive') recorder.stop();
      for (const track of stream.getTracks()) track.stop();
      const recorded = await ended;
      return recorded && (await holdsSound(recorded)) ? recorded : undefined;
    },
  };
}
