import type { Language } from '@hangil/shared/language/languages';
import { useEffect, useRef, useState } from 'react';
import { stopSpeaking } from '../speech';
import { createStore, useStore } from '../store';
import { canRecognise, listen, type Trouble } from './recognition';
import { canRecordWhileRecognising, startRecording } from './recorder';

const LONGEST_RECORDING_MS = 15_000;

/** Outlives a card, so that the learner is not made to wait for the same failure at every word. */
const lastTrouble = createStore<Trouble | undefined>(undefined);

interface Microphone {
  /** Why recognition is not in use. */
  trouble: Trouble | undefined;
  open: boolean;
  /** The address of the learner's latest recording. */
  recording: string | undefined;
  /** Listens, and records too where the device can do both. Resolves to what was heard, if anything. */
  recognise: () => Promise<string[] | undefined>;
  record: () => Promise<void>;
  finish: () => void;
}

export function useMicrophone(language: Language): Microphone {
  const trouble = useStore(lastTrouble) ?? (canRecognise() ? undefined : 'absent');
  const [open, setOpen] = useState(false);
  const [recording, setRecording] = useState<string>();
  const current = useRef<{ finish: () => void; cancel: () => void }>(undefined);
  const gone = useRef(false);
  useEffect(() => {
    gone.current = false;
    return () => {
      gone.current = true;
      current.current?.cancel();
    };
  }, []);
  useEffect(() => () => (recording ? URL.revokeObjectURL(recording) : undefined), [recording]);

  /** Holds the microphone for as long as `during` takes. */
  async function session<Result>(
    withRecording: boolean,
    during: (failure?: Trouble) => Promise<Result>,
  ): Promise<Result | undefined> {
    stopSpeaking();
    setOpen(true);
    // The learner may finish while the browser is still opening the microphone.
    const early = new AbortController();
    current.current = { finish: () => early.abort(), cancel: () => early.abort() };
    const recorder = withRecording ? await startRecording() : undefined;
    const failure = typeof recorder === 'string' ? recorder : undefined;
    const over = gone.current || (early.signal.aborted && !failure);
    const result = over ? undefined : await during(failure);
    const sound = typeof recorder === 'object' ? await recorder.stop() : undefined;
    current.current = undefined;
    if (gone.current) return undefined;
    setRecording(sound && URL.createObjectURL(sound));
    setOpen(false);
    return result;
  }

  async function recognise(): Promise<string[] | undefined> {
    const heard = await session(canRecordWhileRecognising(), async (failure) => {
      if (failure === 'denied') return failure;
      const listening = listen(language);
      current.current = listening;
      return listening.heard;
    });
    if (heard) lastTrouble.set(typeof heard === 'string' ? heard : undefined);
    return typeof heard === 'string' ? undefined : heard;
  }

  async function record(): Promise<void> {
    await session(true, async (failure) => {
      if (failure) return lastTrouble.set(failure);
      await new Promise<void>((finish) => {
        current.current = { finish, cancel: finish };
        setTimeout(finish, LONGEST_RECORDING_MS);
      });
      if (trouble === 'denied' || trouble === 'noMicrophone') lastTrouble.set(undefined);
    });
  }

  return { trouble, open, recording, recognise, record, finish: () => current.current?.finish() };
}
